#include "games/dobble/view/verdict.h"

#include "games/dobble/model/race.h"

namespace kavics::dobble {

void judge(const Ui& ui, const Start& start, const Report& report, Verdict& verdict) {
  const int people = static_cast<int>(start.fields.number("players", 1, kMostPlayers, 1));
  std::vector<int> found(std::max(people, 2));
  int last = 0;
  for (const std::string& move : report.moves) {
    last = static_cast<int>(parse_counts(move)->front());
    ++found[last];
  }
  if (report.over && people == 1) verdict.finish({}, mover_at(last));
  if (report.over && people > 1) verdict.outcome = sentence("outcome.player", {{"number", last + 1}});
  for (int player = 0; player < count_of(found); ++player) {
    const std::string name =
        player < people ? ui.say("dobble.player", {{"number", player + 1}}) : ui.say("player.computer");
    verdict.note("dobble.found", {{"player", name}, {"count", found[player]}});
  }
}

}  // namespace kavics::dobble
