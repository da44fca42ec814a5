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

std::optional<Square> Cursor::pick(Ui& ui, const Grid& grid, std::string_view board, std::string_view label,
                                   int side, bool zoomable) {
  steer(ui, board, {side - 1, side - 1});
  const Ui::Group group(ui, {.id = std::string(board),
                             .role = Role::board,
                             .label = std::string(label),
                             .rect = grid.window(),
                             .draggable = zoomable,
                             .tappable = true});
  const Painter::Clip clip(ui.paint, grid.window());
  // A square that no finger could find waits in a corner until the keyboard comes, so that zooming leaves the
  // mirror alone. A screen reader taps it at its very centre.
  const bool is_parked = zoomable && grid.cell() < kLeastSquare && !ui.is_focus_visible();
  const Rect place = is_parked ? grid.window().cut_top(kTouchSize).cut_right(kTouchSize) : grid.rect(at_);
  const Touch own = ui.add({id_of(at_), Role::button, square_name(ui, at_), place});
  const Tap* tap = own ? own.tap : group.touch().tap;
  if (own && (!tap->at || distance(*tap->at, place.centre()) < 1)) return at_;
  if (!tap || !tap->at) return std::nullopt;
  const Square square = grid.square_at(*tap->at);
  at_ = {std::clamp(square.x, 0, side - 1), std::clamp(square.y, 0, side - 1)};
  return at_;
}

}  // namespace kavics::queen
