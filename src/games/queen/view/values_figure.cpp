#include "games/queen/model/values.h"
#include "games/queen/view/figures.h"

namespace kavics::queen {

void ValuesFigure::follow(const Movement& movement) {
  if (!values_.empty() && movement == movement_) return;
  movement_ = movement;
  values_ = grundy_values(movement);
  revision_ = NumberTable::new_revision();
  highest_ = 1;
  for (const int value : values_) highest_ = std::max(highest_, value == kValueOfRock ? 0 : value);
}

int ValuesFigure::value_at(Square square) const { return values_[square.y * kValueMapSide + square.x]; }

// On a pill, since the colours under them run from dark to light.
void ValuesFigure::write_values(Ui& ui, const Grid& grid) const {
  const bool are_long = camera_.left() + camera_.bottom() + 2 * camera_.span() >= 100;
  if (grid.cell() < (are_long ? 33 : 25)) return;
  for (const Square square : grid.in_view()) {
    if (movement_.is_rock(square)) continue;
    const std::string text = concat({value_at(square)});
    const Point at = grid.centre(square);
    if (text != "0")
      ui.paint.fill(Rect::around(at, ui.paint.width(text, kCaption) + 6, 18), kNavy.faded(0.72f), 5);
    ui.paint.text(at, text, kCaption, text == "0" ? kNavy : kWhite);
  }
}

std::string ValuesFigure::show(Ui& ui, Rect area, const Movement& movement) {
  follow(movement);
  const Rect tools = Camera::cut_buttons(area);
  camera_.follow_gestures(ui, "values");
  camera_.frame(ui, board_window(area, 34), kValueMapSide, 8);
  const Grid grid(ui, camera_);
  const Vec4 view(camera_.left(), camera_.bottom(), grid.cell(), kValueMapSide);
  ui.paint.effect(camera_.window(), {.shader = "values.frag",
                                     .values = {view, kGold, Vec4(highest_)},
                                     .table = {values_.data(), kValueMapSide, revision_}});
  const Square before = cursor_.at();
  cursor_.pick(ui, grid, "values", ui.say("queen.tool.values"), kValueMapSide, true);
  const Square at = cursor_.at();
  if (at != before) camera_.reveal(at.x, at.y);
  grid.numbers(at);
  {
    const Painter::Clip clip(ui.paint, camera_.window());
    for (const Square rock : movement.rocks()) draw_rock(ui.paint, grid.rect(rock), rock.x);
    write_values(ui, grid);
    ui.paint.stroke(Rect::around(grid.centre(at), std::max(grid.cell() / 2, 7.f)), kBrightPlayers[1], 3, 3);
  }
  camera_.buttons(ui, tools, at.x + 0.5, at.y + 0.5);
  return ui.say(movement.is_rock(at) ? "queen.sieve.rock" : "queen.values.chosen",
                {{"square", square_name(ui, at)}, {"value", value_at(at)}});
}

}  // namespace kavics::queen
