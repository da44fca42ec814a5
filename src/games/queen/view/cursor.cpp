#include "games/queen/view/cursor.h"

namespace kavics::queen {

void Cursor::put(Ui& ui, std::string_view board, Square square) {
  at_ = square;
  if (ui.has_focus_within(board)) ui.focus(id_of(at_));
}

bool Cursor::steer(Ui& ui, std::string_view board, Square limit) {
  struct Step {
    const char* key;
    Square by;
  };
  constexpr Step kSteps[] = {{"ArrowLeft", {-1, 0}}, {"ArrowRight", {1, 0}}, {"ArrowDown", {0, -1}},
                             {"ArrowUp", {0, 1}},    {"PageDown", {-1, -1}}, {"PageUp", {1, 1}}};
  at_ = {std::min(at_.x, limit.x), std::min(at_.y, limit.y)};
  if (!ui.has_focus_within(board)) return false;
  for (const Step& step : kSteps) {
    if (!ui.input.take_key(step.key)) continue;
    // A screen reader may have moved the focus without us.
    const std::string_view focused = ui.focused();
    if (const auto numbers = parse_counts(focused.substr(focused.find('/') + 1));
        numbers && numbers->size() == 2) {
      at_ = {static_cast<int>((*numbers)[0]), static_cast<int>((*numbers)[1])};
    }
    const Square to{at_.x + step.by.x, at_.y + step.by.y};
    if (to.x >= 0 && to.y >= 0 && to.x <= limit.x && to.y <= limit.y) put(ui, board, to);
    return true;
  }
  return false;
}

}  // namespace kavics::queen
