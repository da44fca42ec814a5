#include "games/queen/model/values.h"
#include "games/queen/view/figures.h"

namespace kavics::queen {
namespace {

int value_at(Square square) { return grundy_values()[square.y * kValueMapSide + square.x]; }

// On a pill, since the colours under them run from dark to light.
void write_values(Ui& ui, const Grid& grid, const Camera& camera) {
  const int right = std::min(static_cast<int>(camera.left() + camera.span()), kValueMapSide - 1);
  const int top = std::min(static_cast<int>(camera.bottom() + camera.span()), kValueMapSide - 1);
  if (grid.cell() < (right + top >= 100 ? 33 : 25)) return;
  for (int y = static_cast<int>(camera.bottom()); y <= top; ++y) {
    for (int x = static_cast<int>(camera.left()); x <= right; ++x) {
      const std::string text = concat({value_at({x, y})});
      const Point at = grid.centre(Square{x, y});
      if (text != "0")
        ui.paint.fill(Rect::around(at, ui.paint.width(text, kCaption) + 6, 18), kNavy.faded(0.72f), 5);
      ui.paint.text(at, text, kCaption, text == "0" ? kNavy : kWhite);
    }
  }
}

}  // namespace

std::string ValuesFigure::show(Ui& ui, Rect area) {
  const Rect tools = Camera::cut_buttons(area);
  camera_.follow_gestures(ui, "values");
  camera_.frame(ui, board_window(area, 34), kValueMapSide, 8);
  const Grid grid(ui, camera_);
  const Vec4 view(camera_.left(), camera_.bottom(), grid.cell(), kValueMapSide);
  ui.paint.effect(
      camera_.window(),
      {.shader = "values.frag", .values = {view, kGold}, .table = {grundy_values().data(), kValueMapSide}});
  const Square before = cursor_.at();
  cursor_.pick(ui, grid, "values", ui.say("queen.tool.values"), kValueMapSide, true);
  const Square at = cursor_.at();
  if (at != before) camera_.reveal(at.x, at.y);
  grid.numbers(at);
  {
    const Painter::Clip clip(ui.paint, camera_.window());
    write_values(ui, grid, camera_);
    ui.paint.stroke(Rect::around(grid.centre(at), std::max(grid.cell() / 2, 7.f)), kBrightPlayers[1], 3, 3);
  }
  camera_.buttons(ui, tools, at.x + 0.5, at.y + 0.5);
  return ui.say("queen.values.chosen", {{"square", square_name(ui, at)}, {"value", value_at(at)}});
}

}  // namespace kavics::queen
