#include "games/triangle/view/map.h"

#include "games/triangle/view/drawing.h"
#include "ui/grab.h"

namespace kavics::triangle {
namespace {

constexpr std::string_view kMapId = "triangle/map";
constexpr std::string_view kMarkerId = "triangle/marker";
// In lengths of the longest side.
constexpr float kLowest = 0.015f;
constexpr float kMarkerStep = 0.015f;

void paint_shares(Ui& ui, Rect rect, bool as_legend) {
  ui.paint.effect(
      rect, {"shapes.frag", {Colour::hex(0x34447A), Colour::hex(0x139488), kGold, as_legend ? 1.f : 0.f}});
}

void draw_legend(Ui& ui, Rect rect, double share) {
  const Rect strip = rect.cut_top(12, 4);
  const auto across = [](double value) { return static_cast<float>((value - 0.5) / (kLimit - 0.5)); };
  paint_shares(ui, strip, true);
  const Point mark = strip.at(across(share), 0.5f);
  ui.paint.disc(mark, 8, kNavy);
  ui.paint.disc(mark, 5.5f, kWhite);
  const Rect words = rect.cut_top(kSmall.line_height());
  ui.paint.text(words.at(0, 0.5f), ui.catalogue.decimal(0.5, 1), kSmall, ui.theme.muted, 0);
  ui.paint.text(words.at(across(0.56), 0.5f), ui.catalogue.decimal(0.56, 2), kSmall, ui.theme.muted);
  ui.paint.text(words.at(1, 0.5f), ui.say("triangle.limit"), kCaption, ui.theme.gold_ink, 1);
}

// Just inside the lens, so that the base stays the longest side after rounding.
Point within_map(Point corner) {
  const float x = std::clamp(corner.x, 0.02f, 0.98f);
  const float far = std::max(x, 1 - x);
  return {x, std::max(std::min(corner.y, -kLowest), -std::sqrt(0.99f - far * far))};
}

}  // namespace

std::optional<Sides> shape_map(Ui& ui, Rect rect, const Sides& sides) {
  const float width = std::max(std::min(rect.w, (rect.h - kLegendHeight) / kMapAspect), 1.f);
  const Rect map{rect.centre().x - width / 2, rect.y, width, width * kMapAspect};
  const Point origin = map.at(0, 1);
  const int base = longest(sides);
  Corners shape = corners_of(sides);
  const Point marker = origin + shape[base] * width;

  paint_shares(ui, map, false);
  draw_legend(ui, {rect.x, map.bottom() + 22, rect.w, kLegendHeight}, least_kept(sides));
  // Hollow, because the peaks themselves are flat triangles and so not on the map.
  for (const double peak : {1 - kLimit, kLimit}) {
    const Point at = map.at(static_cast<float>(peak), 1);
    ui.paint.disc(at, 6.5f, ui.theme.gold_ink);
    ui.paint.disc(at, 4, ui.theme.card);
  }
  ui.paint.line(origin, marker, kWhite.faded(0.9f), 2);
  ui.paint.line(map.at(1, 1), marker, kWhite.faded(0.9f), 2);
  ui.paint.disc(marker, 12, kNavy);
  ui.paint.disc(marker, 9, kWhite);

  const Ui::Group group(ui, {.id = std::string(kMapId),
                             .role = Role::board,
                             .label = ui.say("triangle.map.spoken"),
                             .rect = map.inset(-kGap),
                             .draggable = true,
                             .tappable = true});
  const Touch on_marker = ui.add({.id = std::string(kMarkerId),
                                  .label = sheet_name(ui, sides),
                                  .rect = Rect::around(marker, kTouchSize / 2),
                                  .round = true});
  const Touch touch = on_marker ? on_marker : group.touch();
  std::optional<Point> finger = touch ? touch.tap->at : std::nullopt;
  Sides held = sides;
  if (const auto drag = grab(ui, kMapId, held)) finger = drag->to;
  if (held != sides) return held;
  const Point step = ui.focused() == kMarkerId ? arrow_step(ui) * kMarkerStep : Point{};
  if (!finger && step == Point{}) return std::nullopt;
  shape[base] = within_map(finger ? (*finger - origin) / width : shape[base] + step);
  return sides_of(shape);
}

}  // namespace kavics::triangle
