// The last steps of Why: sides 1, r and r², and how far r can go.
#include <numeric>

#include "games/triangle/model/sheets.h"
#include "games/triangle/view/ratios.h"
#include "ui/widgets/label.h"
#include "ui/widgets/slider.h"

namespace kavics::triangle {
namespace {

constexpr int kFlattest = 6;
constexpr int kLeastRatio = 100;
constexpr int kMostRatio = 190;

// The share over the limit, with the digits that match picked out.
void compare_digits(Ui& ui, Rect rect, std::string_view share, std::string_view limit) {
  const std::string names[] = {ui.say("triangle.why.keeps"), "1/φ"};
  const float name_width = ui.paint.width(names[0], kCaption) + kGap;
  const auto fits = [&](Font large) {
    return 2 * large.size <= rect.h && name_width + count_of(limit) * ui.paint.width("0", large) <= rect.w;
  };
  constexpr Font kLargest{34, true};
  const Font font = fits(kLargest) ? kLargest : fits(kTitle) ? kTitle : kStrong;
  const float pitch = ui.paint.width("0", font);
  // The decimal mark takes half the room of a digit.
  const auto width_of = [&](float signs) { return pitch * (signs - unit_clamp(signs - 1) / 2); };
  const float left = rect.centre().x - (width_of(count_of(limit)) - name_width) / 2;
  const auto matching = std::mismatch(share.begin(), share.end(), limit.begin()).first - share.begin();
  rect = Rect::around(rect.centre(), rect.w, 2 * font.line_height());
  ui.paint.fill({left - 3, rect.y, width_of(matching) + 3, rect.h}, kGold.faded(0.25f), 6);
  for (int line = 0; line < 2; ++line) {
    const float y = rect.row(line, 2, 0).centre().y;
    ui.paint.text({left - kGap, y}, names[line], kCaption, ui.theme.muted, kRight);
    for (int i = 0; i < count_of(limit); ++i) {
      ui.paint.text({left + width_of(i + 0.5f), y}, (line == 0 ? share : limit).substr(i, 1), font,
                    ui.theme.ink);
    }
  }
}

std::string ratio_remark(const Catalogue& strings, int hundredths) {
  const double r = hundredths / 100.0;
  return strings.say(closes(100, hundredths) ? "triangle.why.closes" : "triangle.why.open",
                     {{"sum", strings.decimal(1 + r, 2)},
                      {"square", length_text(strings, kUnit / 10000 * hundredths * hundredths)},
                      {"share", share_text(strings, r / (1 + r))}});
}

// Takes its slider off the bottom of the stage.
void choose_ratio(Ui& ui, Rect& stage, int& ratio) {
  ratio = slider(ui, cut_slider(stage),
                 {"triangle/ratio", ui.say("triangle.why.ratio"),
                  concat({"r = ", ui.catalogue.decimal(ratio / 100.0, 2)}), ratio, kLeastRatio, kMostRatio});
}

}  // namespace

std::string hinged_sides(Ui& ui, Rect stage, int& ratio, bool is_asking) {
  if (!is_asking) choose_ratio(ui, stage, ratio);
  const float r = ui.motion.ease("triangle/r", ratio / 100.f, kQuick);
  draw_hinge(
      ui, stage, r,
      {"10", "10r = " + length_text(ui, kUnit / 10 * ratio),
       concat({"10", ui.say("triangle.why.squared"), " = ", length_text(ui, kUnit / 1000 * ratio * ratio)})});
  return ratio_remark(ui, ratio);
}

std::string crossing_curves(Ui& ui, Rect stage, int& ratio, bool is_asking) {
  constexpr float kPhi = static_cast<float>(1 + kLimit);
  constexpr float kMost = kMostRatio / 100.f;
  choose_ratio(ui, stage, ratio);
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
  ui.paint.text({crossing.x, axis.at(0, 0.6f).y}, is_asking ? "?" : ui.say("triangle.why.phi"), kStrong,
                ui.theme.gold_ink);
  ui.paint.disc(crossing, 8, kGold);
  ui.paint.disc(crossing, 4.5f, ui.theme.card);

  const float r = ui.motion.ease("triangle/r", ratio / 100.f, kQuick);
  ui.paint.line(at(r, 0.7f), at(r, std::max(1 + r, r * r)), ui.theme.ink, 1.5f);
  ui.paint.disc(at(r, 1 + r), 7, ui.theme.first);
  ui.paint.disc(at(r, r * r), 7, ui.theme.second);
  ui.describe("triangle/curves", Role::image, ui.say("triangle.why.curves"), plot);
  return ratio_remark(ui, ratio);
}

std::string ever_flatter(Ui& ui, Rect stage, int& flatness, bool is_asking) {
  const Sides sides = fibonacci_sheet(is_asking ? 1 : flatness);
  const Rect control = cut_slider(stage);
  const Rect scores = stage.cut_bottom(std::clamp(stage.h * 0.3f, 48.f, 130.f));
  Corners corners = corners_of(sides);
  corners[2] = ui.motion.ease("triangle/top", corners[2], kSlow);
  corners = fitted(corners, stage.inset(kSmallGap, 22));
  draw_metal(ui, corners);
  name_sides(ui, corners, sides, stage);

  compare_digits(ui, scores, ui.catalogue.decimal(least_kept(sides), 8), ui.catalogue.decimal(kLimit, 8));
  if (is_asking) return {};
  const Length common = std::gcd(sides[0], sides[1]);
  flatness = slider(ui, control,
                    {"triangle/flatness", ui.say("triangle.why.ratio"),
                     concat({"r = ", sides[1] / common, "/", sides[0] / common}), flatness, 1, kFlattest});
  return ui.say("triangle.why.short_by", {{"sides", sides_text(ui, sides)},
                                          {"gap", ui.catalogue.decimal(kLimit - least_kept(sides), 8)}});
}

}  // namespace kavics::triangle
