#include "games/triangle/view/figure.h"

#include <algorithm>

#include "ui/widgets/label.h"

namespace kavics::triangle {
namespace {

constexpr float kShareHeight = 32;
constexpr Colour kSilver[] = {Colour::hex(0xEDF0F5), Colour::hex(0xA4ADBF)};
constexpr Colour kUnderside[] = {Colour::hex(0xB9C2D4), Colour::hex(0x8490AB)};

// The outline as far as `t` of the way round.
void trace_outline(Ui& ui, const Corners& corners, float t, Colour colour, float width) {
  for (int i = 0; i < 3 && t * 3 > i; ++i) {
    ui.paint.line(corners[i], mix(corners[i], corners[next(i)], unit_clamp(t * 3 - i)), colour, width);
  }
}

std::string text_apart_from(const Catalogue& strings, double share, std::initializer_list<double> marks) {
  constexpr int kMostPlaces = 15;
  int places = 3;
  const auto passes_for = [&](double mark) {
    return share != mark && strings.decimal(share, places) == strings.decimal(mark, places);
  };
  while (places < kMostPlaces && std::ranges::any_of(marks, passes_for)) ++places;
  return strings.decimal(share, places);
}

}  // namespace

std::string share_text(const Catalogue& strings, double share, double goal) {
  return text_apart_from(strings, share, {kLimit, std::max(share, goal)});
}

std::string share_text(const Catalogue& strings, const Sides& sides, int fold, double goal) {
  const double share = kept(sides, fold);
  return text_apart_from(
      strings, share, {kLimit, std::max(share, goal), kept(sides, next(fold)), kept(sides, previous(fold))});
}

std::string say_of_fold(const Catalogue& strings, std::string_view key, const Sides& sides, int fold,
                        double goal) {
  return strings.say(key, {{"side", kSideNames[fold]},
                           {"one", kSideNames[fold == 0 ? 1 : 0]},
                           {"other", kSideNames[fold == 2 ? 1 : 2]},
                           {"share", share_text(strings, sides, fold, goal)}});
}

std::string goal_text(const Catalogue& strings, double goal) {
  return length_text(strings, std::llround(goal * kUnit));
}

std::string length_text(const Catalogue& strings, Length length) {
  return write_length(length, strings.say("number.point"));
}

std::string sides_text(const Catalogue& strings, const Sides& sides) {
  return strings.say("triangle.sides", {{"a", length_text(strings, sides[0])},
                                        {"b", length_text(strings, sides[1])},
                                        {"c", length_text(strings, sides[2])}});
}

std::string side_text(const Catalogue& strings, const Sides& sides, int side) {
  return concat({kSideNames[side], " = ", length_text(strings, sides[side])});
}

Rect bounds_of(const Corners& corners) {
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
  return {left, top, right - left, bottom - top};
}

Point centre_of(const Corners& corners) { return (corners[0] + corners[1] + corners[2]) / 3; }

Corners fitted(const Corners& corners, Rect room, float most) {
  const Rect box = bounds_of(corners);
  const float scale = std::min({most, room.w / std::max(box.w, 1e-6f), room.h / std::max(box.h, 1e-6f)});
  Corners placed = corners;
  for (Point& corner : placed) corner = room.centre() + (corner - box.centre()) * scale;
  return placed;
}

void draw_metal(Ui& ui, const Corners& corners, Face face, float gleam) {
  if (ui.on_paper) {
    ui.paint.polygon(corners, face == Face::front ? ui.theme.light_square : ui.theme.dark_square);
    return ui.paint.polyline(corners, ui.theme.ink, 1.5f, true);
  }
  const Rect box = bounds_of(corners);
  const float blur = std::clamp(std::max(box.w, box.h) / 40, 2.f, 9.f);
  const Rect rect = box.inset(-2 * blur);
  const auto local = [&](int i) { return (corners[i] - rect.origin()) / std::max(rect.w, rect.h); };
  const Colour* tones = face == Face::front ? kSilver : kUnderside;
  ui.paint.effect(rect, {"silver.frag",
                         {Vec4{local(0).x, local(0).y, local(1).x, local(1).y},
                          {local(2).x, local(2).y, gleam, blur},
                          tones[0],
                          tones[1]}});
}

void draw_bisector(Ui& ui, const Corners& corners, int fold, Colour colour, float width) {
  const Crease crease = crease_of(corners, fold);
  ui.paint.dashes(crease.corner, crease.foot, colour, width);
}

void draw_folded(Ui& ui, const Corners& corners, int fold, float turned, float cut) {
  if (turned <= 0) {
    draw_metal(ui, corners);
    draw_bisector(ui, corners, fold, kRust);
    return;
  }
  const Crease crease = crease_of(corners, fold);
  const Rect box = bounds_of(corners);
  const float pen = std::max(box.w, box.h) < 220 ? 1.5f : 3;
  const Corners gap{crease.corner, crease.foot, crease.flap_tip};
  ui.paint.polygon(gap, ui.theme.second.faded(0.08f));
  ui.paint.dashes(crease.corner, crease.flap_tip, ui.theme.muted.faded(0.6f), pen / 2 + 0.3f);
  ui.paint.dashes(crease.foot, crease.flap_tip, ui.theme.muted.faded(0.6f), pen / 2 + 0.3f);

  const Corners piece{crease.corner, crease.kept_tip, crease.foot};
  draw_metal(ui, piece, Face::front, mix(0.3f, 0.7f, cut));
  // The tip rises towards the eye, which shows as up the screen.
  const float rise = std::sin(turned * kPi) * distance(crease.flap_tip, crease.turned_tip(kPi / 2));
  const Point tip = crease.turned_tip(turned * kPi) - Point{0, rise * 0.35f};
  draw_metal(ui, {crease.corner, crease.foot, tip}, turned < 0.5f ? Face::front : Face::back);
  ui.paint.line(crease.corner, crease.foot, kRust, pen);
  trace_outline(ui, piece, cut, kGold, pen + 1);
}

Rect beside_side(const Corners& corners, int side, Point size, Rect bounds) {
  const Point from = corners[next(side)];
  const Point to = corners[previous(side)];
  Point outwards = polar(std::atan2(to.y - from.y, to.x - from.x) + kPi / 2, 1);
  if (dot(outwards, corners[side] - from) > 0) outwards = outwards * -1;
  const float clearance = (std::abs(outwards.x) * size.x + std::abs(outwards.y) * size.y) / 2 + kSmallGap;
  Rect box = Rect::around(mix(from, to, 0.5f) + outwards * clearance, size.x, size.y);
  box.x = std::max(std::min(box.x, bounds.right() - box.w), bounds.x);
  box.y = std::max(std::min(box.y, bounds.bottom() - box.h), bounds.y);
  return box;
}

void name_side(Ui& ui, const Corners& corners, int side, std::string_view text, Rect bounds) {
  const Rect box = beside_side(corners, side, {ui.paint.width(text, kStrong), kStrong.size}, bounds);
  ui.paint.text(box.centre(), text, kStrong, ui.theme.ink);
}

void name_sides(Ui& ui, const Corners& corners, const Sides& sides, Rect bounds) {
  for (int side = 0; side < 3; ++side) name_side(ui, corners, side, side_text(ui, sides, side), bounds);
}

Rect cut_folds(Rect& area) {
  const float height = std::min(area.h * 0.27f, 150.f);
  // The pictures need as much room as the numbers under them.
  return area.cut_bottom(height < 2 * kShareHeight ? kShareHeight : height, kSmallGap);
}

void show_folds(Ui& ui, Rect rect, const Corners& corners, const Sides& sides) {
  for (int fold = 0; fold < 3; ++fold) {
    Rect cell = rect.column(fold, 3, kSmallGap);
    const bool is_least = kept(sides, fold) == least_kept(sides);
    const std::string share = share_text(ui, sides, fold);
    ui.describe(concat({"triangle/share-", kSideNames[fold]}), Role::image,
                ui.say(is_least ? "triangle.fold_least" : "triangle.fold_leaves",
                       {{"side", kSideNames[fold]}, {"share", share}}),
                cell);
    ui.paint.fill(cell, is_least ? ui.theme.second.faded(0.1f) : ui.theme.paper, kButtonRadius);
    if (is_least) ui.paint.stroke(cell, ui.theme.second, kButtonRadius, 2);
    // A share that needs many places to tell it from the limit is given in full by the remark.
    const std::string brief = share.size() > 7 ? concat({share.substr(0, 6), "…"}) : share;
    label(ui, cell.cut_bottom(kShareHeight).inset(4, 0), concat({kSideNames[fold], ": ", brief}),
          {16, is_least}, ui.theme.ink);
    if (cell.h > kGap) draw_folded(ui, fitted(corners, cell.inset(10, 5).moved({0, 5})), fold, 1, 0);
  }
}

}  // namespace kavics::triangle
