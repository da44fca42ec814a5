#include "games/triangle/view/why.h"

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
  bar.w = std::max(bar.w * static_cast<float>((share - 0.5) * 5), bar.h);
  ui.paint.fill(bar, is_least ? ui.theme.second : ui.theme.muted.faded(0.5f), 6);
}

void right_angle(Ui& ui, Point foot, Point towards, Point along) {
  const auto arm = [&](Point to) { return polar(std::atan2(to.y - foot.y, to.x - foot.x), 9); };
  const Point mark[] = {foot + arm(towards), foot + arm(towards) + arm(along), foot + arm(along)};
  ui.paint.polyline(mark, ui.theme.ink, 1.5f);
}

}  // namespace

Rect cut_slider(Rect& stage) { return stage.cut_bottom(kSliderHeight, kSmallGap); }

void TriangleWhy::enter(int /*step*/) {
  drawing_.set(whole_sides(4, 7, 8));
  turned_ = 0;
}

std::string TriangleWhy::figure(Ui& ui, Rect stage, int step) {
  switch (step) {
    case 1:
      return folding(ui, stage);
    case 2:
      return equal_heights(ui, stage);
    case 3:
      return three_folds(ui, stage);
    case 4:
      return middle_side(ui, stage);
    case 5:
      return hinged_sides(ui, stage);
    case 6:
      return crossing_curves(ui, stage);
    default:
      return ever_flatter(ui, stage);
  }
}

std::string TriangleWhy::folding(Ui& ui, Rect stage) {
  constexpr int kFlat = 18;
  const Rect control = cut_slider(stage);
  const Corners corners = drawing_.follow(ui, stage);
  const float turned = ui.motion.ease("triangle/turned", static_cast<float>(turned_) / kFlat);
  draw_folded(ui, corners, 2, turned, ui.motion.ease("triangle/cut", turned_ == kFlat ? 1 : 0, kSlow));
  drawing_.show_handles(ui, corners);
  turned_ = slider(ui, control,
                   {"triangle/angle", ui.say("triangle.why.angle"),
                    ui.say("triangle.why.degrees", {{"angle", turned_ * 10}}), turned_, 0, kFlat});
  if (turned_ < kFlat) return {};
  return ui.say("triangle.why.covered", {{"share", share_text(ui, kept(drawing_.sides(), 2))}});
}

std::string TriangleWhy::equal_heights(Ui& ui, Rect stage) {
  const Corners corners = drawing_.follow(ui, stage);
  const Sides& sides = drawing_.sides();
  const Crease crease = crease_of(corners, 2);
  for (int side = 0; side < 2; ++side) {
    const Point tip = corners[1 - side];
    const Colour colour = ui.theme.of(static_cast<Side>(side));
    const Corners part{crease.corner, crease.foot, tip};
    ui.paint.polygon(part, colour.faded(0.2f));
    ui.paint.line(crease.foot, tip, ui.theme.muted, 1.5f);
    ui.paint.line(crease.corner, tip, colour, 5);

    const Point foot = projected(crease.foot, crease.corner, tip);
    if (distance(crease.corner, foot) > distance(crease.corner, tip))
      ui.paint.dashes(tip, foot, colour, 1.5f);
    ui.paint.line(crease.foot, foot, ui.theme.ink, 2);
    right_angle(ui, foot, crease.foot, crease.corner);
    const Point middle = mix(crease.foot, foot, 0.5f);
    ui.paint.disc(middle, 11, ui.theme.card);
    ui.paint.text(middle, ui.say("triangle.why.height"), kCaption, ui.theme.ink);
    name_side(ui, corners, side, side_text(ui, sides, side), stage);
  }
  draw_bisector(ui, corners, 2, ui.theme.muted);
  ui.paint.disc(crease.foot, 5, ui.theme.ink);
  drawing_.show_handles(ui, corners);
  return ui.say("triangle.why.areas", {{"a", length_text(ui, sides[0])},
                                       {"b", length_text(ui, sides[1])},
                                       {"larger", length_text(ui, std::max(sides[0], sides[1]))},
                                       {"share", share_text(ui, kept(sides, 2))}});
}

std::string TriangleWhy::three_folds(Ui& ui, Rect stage) {
  const Rect folds = cut_folds(stage);
  const Corners corners = drawing_.follow(ui, stage);
  const Sides& sides = drawing_.sides();
  draw_metal(ui, corners);
  draw_bisector(ui, corners, best_fold(sides), kRust);
  name_sides(ui, corners, sides, stage);
  drawing_.show_handles(ui, corners);
  show_folds(ui, folds, corners, sides);
  return ui.say("triangle.office_leaves", {{"share", share_text(ui, least_kept(sides))}});
}

std::string TriangleWhy::middle_side(Ui& ui, Rect stage) {
  const Rect control = cut_slider(stage);
  // On a low stage the bars matter more than the sheet.
  const bool has_sheet = stage.h >= kCramped;
  const Rect bars = has_sheet ? stage.cut_bottom(84, kSmallGap) : Rect::around(stage.centre(), stage.w, 96);
  const Sides sides{4 * kUnit, middle_ * kUnit / 10, 9 * kUnit};
  const Rect room = stage.inset(kPadding, 26);
  const Corners corners = fitted(corners_of(sides), room, room.h / 0.44f);
  if (has_sheet) {
    draw_metal(ui, corners);
    name_sides(ui, corners, sides, stage);
  }
  for (const int fold : {2, 0}) {
    const bool is_least = kept(sides, fold) == least_kept(sides);
    if (has_sheet) draw_bisector(ui, corners, fold, is_least ? kRust : kSlate, is_least ? 3 : 1.5f);
    const std::string text =
        concat({fold == 2 ? "b / (a + b) = " : "c / (b + c) = ", share_text(ui, kept(sides, fold))});
    const Rect row = bars.row(fold == 2 ? 0 : 1, 2, 6);
    share_bar(ui, row, text, kept(sides, fold), is_least);
    ui.describe(concat({"triangle/bar-", fold}), Role::text, text, row);
  }
  middle_ = slider(ui, control,
                   {"triangle/middle", ui.say("triangle.side", {{"side", "b"}}), side_text(ui, sides, 1),
                    middle_, 51, 90});
  return ui.say(kept(sides, 0) == kept(sides, 2) ? "triangle.why.balanced" : "triangle.office_leaves",
                {{"share", share_text(ui, least_kept(sides))}});
}

}  // namespace kavics::triangle
