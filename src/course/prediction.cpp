#include "course/prediction.h"

namespace kavics {

std::string Prediction::feedback(const Catalogue& strings) const {
  return actions().empty() ? "" : strings.say(concat({topic_, ".reply.", *parse_count(actions().back())}));
}

std::string Prediction::name_of(const Catalogue& strings, std::string_view action) const {
  return strings.say(concat({topic_, ".option.", *parse_count(action)}));
}

Offers Prediction::offers(const Catalogue& strings) const {
  Offers all;
  for (int option = 1; option <= options_; ++option) {
    const std::string action = concat({option});
    const bool is_tried = std::ranges::count(actions(), action) > 0;
    all.push_back(
        {"why/option/" + action, name_of(strings, action), Offer::Weight::plain, !is_tried, action});
  }
  return all;
}

Result<Task::Mark> Prediction::mark(std::string_view action) {
  const int64_t option = parse_count(action).value_or(0);
  if (option < 1 || option > options_) return unknown(action);
  return option == right_ ? Mark::right : Mark::wrong;
}

}  // namespace kavics
