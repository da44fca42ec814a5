#include "course/number_answer.h"

#include "ui/widgets/amount.h"

namespace kavics {

NumberAnswer::NumberAnswer(Ui& ui, Rect& area, int most, bool is_open) {
  if (!is_open || ui.on_paper) return;
  Amount& amount = ui.motion.state<Amount>("task/number");
  action = amount.show(
      ui, Amount::cut_room(area, true),
      {ui.say("task.number"), 1, most, true, true, ui.say("task.check"), concat({amount.value()})});
  // A number that is refused stays, to be corrected.
  if (!action.empty() && amount.value() <= most) amount.pick(0);
  typed = amount.value();
}

Result<int> read_number(std::string_view action, int least, int most) {
  const int64_t number = parse_count(action).value_or(-1);
  if (number >= least && number <= most) return static_cast<int>(number);
  return Phrase("task.bad_number", {{"move", excerpt(action)}, {"least", least}, {"most", most}});
}

}  // namespace kavics
