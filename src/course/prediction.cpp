#include "course/prediction.h"

namespace kavics {
namespace {

constexpr std::string_view kOptionId = "why/option/";

}  // namespace

std::string Prediction::feedback(const Ui& ui) const {
  return actions().empty() ? "" : ui.say(concat({topic_, ".reply.", *parse_count(actions().back())}));
}

std::string Prediction::name_of(const Ui& ui, std::string_view action) const {
  return ui.say(concat({topic_, ".option.", *parse_count(action)}));
}

std::vector<Button> Prediction::buttons(const Ui& ui) const {
  std::vector<Button> all;
  for (int option = 1; option <= options_ && !is_solved(); ++option) {
    const std::string action = concat({option});
    const bool is_tried = std::find(actions().begin(), actions().end(), action) != actions().end();
    all.push_back({.id = concat({kOptionId, option}), .label = name_of(ui, action), .enabled = !is_tried});
  }
  return all;
}

std::string Prediction::press(Ui& /*ui*/, std::string_view id) {
  return std::string(id.substr(kOptionId.size()));
}

Result<Task::Mark> Prediction::act(std::string_view action) {
  const int64_t option = parse_count(action).value_or(0);
  if (option < 1 || option > options_) return unknown(action);
  return option == right_ ? Mark::right : Mark::wrong;
}

}  // namespace kavics
