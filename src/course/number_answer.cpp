#include "course/number_answer.h"

namespace kavics {

std::string NumberAnswer::show(Ui& ui, Rect& area, bool enabled) {
  const auto confirm = [&ui](int number) {
    return Button{.label = ui.say("task.check"), .move = concat({number})};
  };
  return amount_.show(ui, Amount::cut_room(area, true),
                      {ui.say("task.number"), least_, most_, enabled, true, confirm});
}

Result<int> NumberAnswer::read(std::string_view action) {
  const int64_t number = parse_count(action).value_or(0);
  if (number < least_ || number > most_)
    return Phrase("task.bad_number", {{"move", excerpt(action)}, {"least", least_}, {"most", most_}});
  amount_.pick(0);
  return static_cast<int>(number);
}

}  // namespace kavics
