#include "games/coins/course/coins_task.h"

#include "games/coins/model/round.h"
#include "games/coins/view/glyphs.h"

namespace kavics::coins {

CoinsTask::CoinsTask(const Posing& posing, int most_coins)
    : Task(posing),
      knowledge_(
          {kCount.within(kFewestCoins, most_coins).read(posing.fields), kGoal.read<Goal>(posing.fields)}) {}

std::vector<std::string> CoinsTask::rules(const Ui& ui) const { return table_rules(ui, table()); }

bool CoinsTask::show_notes(Ui& ui, Flow& flow) const {
  if (!feedback(ui).empty()) return false;
  flow.caption(ui.say("coins.task.wins"));
  goal_grid(ui, flow, table());
  flow.text(say(ui, "about"));
  return true;
}

}  // namespace kavics::coins
