#include "games/triangle/view/why.h"

#include "ui/widgets/label.h"
#include "ui/widgets/slider.h"

namespace kavics::triangle {
namespace {

constexpr int kFlattest = 6;
constexpr int kLeastRatio = 100;
constexpr int kMostRatio = 190;

Rect cut_slider(Rect& stage) { return stage.cut_bottom(kSliderHeight, kSmallGap); }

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

// Whether 1, r and r² make a triangle, and in words.
bool closes(int hundredths) { return 100 * (100 + hundredths) > hundredths * hundredths; }

std::string ratio_remark(const Ui& ui, int hundredths) {
  const double r = hundredths / 100.0;
  return ui.say(closes(hundredths) ? "triangle.why.closes" : "triangle.why.open",
                {{"sum", ui.catalogue.decimal(1 + r, 2)},
                 {"square", length_text(ui, kUnit / 10000 * hundredths * hundredths)},
                 {"share", share_text(ui, r / (1 + r))}});
}

}  // namespace

void Why::enter(int /*step*/) {
  drawing_.set(whole_sides(4, 7, 8));
  turned_ = 0;
}

std::string Why::figure(Ui& ui, Rect stage, int step) {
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

std::string Why::folding(Ui& ui, Rect stage) {
  constexpr int kFlat = 18;
  const Rect control = cut_slider(stage);
  const Corners corners = drawing_.place(ui, stage);
  const float turned = ui.motion.ease("triangle/turned", static_cast<float>(turned_) / kFlat);
  draw_folded(ui, corners, 2, turned, ui.motion.ease("triangle/cut", turned_ == kFlat ? 1 : 0, kSlow));
  drawing_.show_handles(ui, corners);
  turned_ = slider(ui, control,
                   {"triangle/angle", ui.say("triangle.why.angle"),
                    ui.say("triangle.why.degrees", {{"angle", turned_ * 10}}), turned_, 0, kFlat});
  if (turned_ < kFlat) return {};
  return ui.say("triangle.why.covered", {{"share", share_text(ui, kept(drawing_.sides(), 2))}});
}

std::string Why::equal_heights(Ui& ui, Rect stage) {
  const Corners corners = drawing_.place(ui, stage);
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

std::string Why::three_folds(Ui& ui, Rect stage) {
  const Rect folds = stage.cut_bottom(std::min(stage.h * 0.27f, 150.f), kSmallGap);
  const Corners corners = drawing_.place(ui, stage);
  const Sides& sides = drawing_.sides();
  draw_metal(ui, corners);
  draw_bisector(ui, corners, best_fold(sides), kRust);
  name_sides(ui, corners, sides, stage);
  drawing_.show_handles(ui, corners);
  show_folds(ui, folds, corners, sides);
  return ui.say("triangle.office_leaves", {{"share", share_text(ui, least_kept(sides))}});
}

std::string Why::middle_side(Ui& ui, Rect stage) {
  const Rect control = cut_slider(stage);
  const Rect bars = stage.cut_bottom(84, kSmallGap);
  const Sides sides{4 * kUnit, middle_ * kUnit / 10, 9 * kUnit};
  const Rect room = stage.inset(kPadding, 26);
  const Corners corners = fitted(corners_of(sides), room, room.h / 0.44f);
  draw_metal(ui, corners);
  name_sides(ui, corners, sides, stage);
  for (const int fold : {2, 0}) {
    const bool is_least = kept(sides, fold) == least_kept(sides);
    draw_bisector(ui, corners, fold, is_least ? kRust : kSlate, is_least ? 3 : 1.5f);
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

void Why::choose_ratio(Ui& ui, Rect& stage) {
  ratio_ =
      slider(ui, cut_slider(stage),
             {"triangle/ratio", ui.say("triangle.why.ratio"),
              concat({"r = ", ui.catalogue.decimal(ratio_ / 100.0, 2)}), ratio_, kLeastRatio, kMostRatio});
}

std::string Why::hinged_sides(Ui& ui, Rect stage) {
  choose_ratio(ui, stage);
  const float r = ui.motion.ease("triangle/r", ratio_ / 100.f, kQuick);
  const Rect room = stage.inset(kPadding, 30);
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
  name_side(ui, {below, origin, left_tip}, 0, "1", stage);
  name_side(ui, {below, end, right_tip}, 0, "r", stage);
  ui.paint.text(below + Point{0, 24}, ui.say("triangle.why.squared"), kStrong, ui.theme.ink);
  return ratio_remark(ui, ratio_);
}

std::string Why::crossing_curves(Ui& ui, Rect stage) {
  constexpr float kPhi = static_cast<float>(1 + kLimit);
  constexpr float kMost = kMostRatio / 100.f;
  choose_ratio(ui, stage);
  Rect plot = stage.inset(kGap, kSmallGap);
  const Rect axis = plot.cut_bottom(26);
  plot.cut_right(46);
  const auto at = [&](float r, float value) {
    return plot.at((r - 1) / (kMost - 1), 1 - (value - 0.7f) / (kMost * kMost - 0.7f));
  };
  std::vector<Point> curve;
  for (int i = 0; i <= 30; ++i) {
    const float r = mix(1, kMost, i / 30.f);
    curve.push_back(at(r, r * r));
  }
  const Point crossing = at(kPhi, kPhi * kPhi);
  ui.paint.fill({plot.x, plot.y, crossing.x - plot.x, plot.h}, ui.theme.first.faded(0.08f));
  ui.paint.text(plot.origin() + Point{10, 16}, ui.say("triangle.why.zone"), kCaption, ui.theme.first, kLeft);
  ui.paint.line(plot.at(0, 1), plot.at(1, 1), ui.theme.muted, 1.5f);
  ui.paint.dashes(crossing, {crossing.x, plot.bottom()}, kGold, 2);
  ui.paint.line(at(1, 2), at(kMost, 1 + kMost), ui.theme.first, 4);
  ui.paint.polyline(curve, ui.theme.second, 4);
  ui.paint.text(at(kMost, 1 + kMost) + Point{8, 0}, "1 + r", kStrong, ui.theme.first, kLeft);
  ui.paint.text(curve.back() + Point{8, 4}, ui.say("triangle.why.squared"), kStrong, ui.theme.second, kLeft);
  ui.paint.text(axis.at(0, 0.6f), "1", kCaption, ui.theme.muted);
  ui.paint.text({crossing.x, axis.at(0, 0.6f).y}, ui.say("triangle.why.phi"), kStrong, ui.theme.gold_ink);
  ui.paint.disc(crossing, 8, kGold);
  ui.paint.disc(crossing, 4.5f, ui.theme.card);

  const float r = ui.motion.ease("triangle/r", ratio_ / 100.f, kQuick);
  ui.paint.line(at(r, 0.7f), at(r, std::max(1 + r, r * r)), ui.theme.ink, 1.5f);
  ui.paint.disc(at(r, 1 + r), 7, ui.theme.first);
  ui.paint.disc(at(r, r * r), 7, ui.theme.second);
  ui.describe("triangle/curves", Role::image, ui.say("triangle.why.curves"), plot);
  return ratio_remark(ui, ratio_);
}

// Every other ratio of Fibonacci neighbours lies below φ.
std::string Why::ever_flatter(Ui& ui, Rect stage) {
  int small = 1;
  int large = 1;
  for (int i = 0; i < flatness_; ++i) {
    small += large;
    large += small;
  }
  const Sides sides = whole_sides(small * small, small * large, large * large);
  const Rect control = cut_slider(stage);
  const Rect scores = stage.cut_bottom(std::min(stage.h * 0.4f, 150.f));
  Corners corners = corners_of(sides);
  corners[2] = ui.motion.ease("triangle/top", corners[2], kSlow);
  corners = fitted(corners, stage.inset(kSmallGap, 26));
  draw_metal(ui, corners);
  name_sides(ui, corners, sides, stage);

  const std::string share = ui.catalogue.decimal(least_kept(sides), 8);
  const Font font{scores.w < 440 ? kTitle.size : 34, true};
  ui.paint.text(scores.at(0.5f, 0.25f), share, font, ui.theme.ink);
  ui.paint.text(scores.at(0.5f, 0.62f), ui.catalogue.decimal(kLimit, 8), font, ui.theme.gold_ink);
  const float edge = scores.centre().x - ui.paint.width(share, font) / 2 - kGap;
  ui.paint.text({edge, scores.at(0, 0.25f).y}, ui.say("triangle.why.keeps"), kCaption, ui.theme.muted,
                kRight);
  ui.paint.text({edge, scores.at(0, 0.62f).y}, "1/φ", kCaption, ui.theme.muted, kRight);
  flatness_ = slider(ui, control,
                     {"triangle/flatness", ui.say("triangle.why.ratio"), concat({"r = ", large, "/", small}),
                      flatness_, 1, kFlattest});
  return ui.say("triangle.why.short_by", {{"sides", sides_text(ui, sides)},
                                          {"gap", ui.catalogue.decimal(kLimit - least_kept(sides), 8)}});
}

}  // namespace kavics::triangle
