#include "games/triangle/view/ratios.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/label.h"
#include "ui/widgets/slider.h"

namespace kavics::triangle {
namespace {

// A share as a bar that starts at one half.
void share_bar(Ui& ui, Rect row, std::string_view text, double share, bool is_least) {
  row = Rect::around(row.centre(), std::min(row.w, 520.f), row.h);
  label(ui, row.cut_top(20, 2), text, {kNote.size, is_least}, ui.theme.ink, kLeft);
  Rect bar = row.cut_top(12);
  ui.paint.fill(bar, ui.theme.well, 6);
  bar.w = std::max(bar.w * unit_clamp(static_cast<float>((share - 0.5) * 5)), bar.h);
  ui.paint.fill(bar, is_least ? ui.theme.second : ui.theme.muted.faded(0.5f), 6);
}

}  // namespace

Rect cut_slider(Rect& stage) { return stage.cut_bottom(kSliderHeight, kSmallGap); }

void show_two_folds(Ui& ui, Rect stage, const Sides& sides, bool has_shares) {
  const Rect bars = stage.cut_bottom(stage.h >= kCramped ? 84 : 72, kSmallGap);
  const Rect room = stage.inset(kPadding, std::min(stage.h * 0.25f, 26.f));
  const Corners corners = fitted(corners_of(sides), room, room.h / 0.44f);
  draw_metal(ui, corners);
  name_sides(ui, corners, sides, stage);
  for (const int fold : {2, 0}) {
    const bool is_least = has_shares && kept(sides, fold) == least_kept(sides);
    draw_bisector(ui, corners, fold, is_least ? kRust : kSlate, is_least ? 3 : 1.5f);
    const std::string text = concat(
        {fold == 2 ? "b / (a + b) = " : "c / (b + c) = ", has_shares ? share_text(ui, sides, fold) : "?"});
    const Rect row = bars.row(fold == 2 ? 0 : 1, 2, 4);
    share_bar(ui, row, text, has_shares ? kept(sides, fold) : 0, is_least);
    ui.describe(concat({"triangle/bar-", fold}), Role::text, text, row);
  }
}

void draw_hinge(Ui& ui, Rect stage, float r, const std::array<std::string, 3>& names) {
  const Rect room = stage.inset(kPadding, std::min(stage.h * 0.14f, 30.f)).moved({0, -kSmallGap});
  // The base keeps its length on screen, so the other two sides shrink as r grows.
  const float width = std::min(room.w, room.h / 0.7f);
  const float left = 1 / (r * r);
  const float right = 1 / r;
  const float x = (1 + left * left - right * right) / 2;
  const bool meets = left + right > 1;
  const float height = meets ? std::sqrt(std::max(left * left - x * x, 0.f)) : 0;
  const float scale = std::min(width, room.h / std::max(height, 0.01f));
  const Point origin{room.centre().x - scale / 2, room.centre().y + height * scale / 2};
  const Point end = origin + Point{scale, 0};
  const Point left_tip = origin + (meets ? Point{x, -height} : Point{left, 0}) * scale;
  const Point right_tip = meets ? left_tip : end - Point{right * scale, 0};

  if (meets) draw_metal(ui, {origin, end, left_tip});
  const Point under{0, 6};
  ui.paint.line(origin + under, end + under, ui.theme.ink, 6);
  ui.paint.line(origin, left_tip, ui.theme.first, 6);
  ui.paint.line(end, right_tip, ui.theme.second, 6);
  const Point below = mix(origin, end, 0.5f) + Point{0, 1};
  name_side(ui, {below, origin, left_tip}, 0, names[0], stage);
  name_side(ui, {below, end, right_tip}, 0, names[1], stage);
  ui.paint.text(below + Point{0, 24}, names[2], kStrong, ui.theme.ink);
}

}  // namespace kavics::triangle
