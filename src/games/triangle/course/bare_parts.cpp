#include "games/triangle/course/bare_parts.h"

#include "ui/widgets/pebble.h"

namespace kavics::triangle {
namespace {

constexpr Colour kFoldColours[] = {kTeal, kRust, Colour::hex(0x6D3FD1)};

// From 0 to 1. Shares near the limit need the room, and far larger ones still have to fit.
float bar_length(double share) { return static_cast<float>(std::tanh((share - 0.5) * 8.5)); }

}  // namespace

void draw_fold_mark(Ui& ui, int fold, Point centre, float radius) {
  player_mark(ui, fold, centre, radius, ui.theme.dark ? kBrightPlayers[fold] : kFoldColours[fold]);
}

void draw_fold_line(Ui& ui, const Corners& corners, int fold) {
  draw_bisector(ui, corners, fold, kFoldColours[fold], 3);
}

void draw_overhang(Ui& ui, const Corners& corners, int fold, Colour colour) {
  const Crease crease = crease_of(corners, fold);
  const Corners piece{crease.foot, crease.turned_tip(kPi), crease.kept_tip};
  if (area_of(piece) > 1) ui.paint.polygon(piece, colour);
}

void show_folding(Ui& ui, const Corners& corners, int fold, Colour overhang) {
  const float turned = ease_in_out(ui.motion.appear("triangle/turned", 1.5f * kSlow));
  const float cut = ui.motion.appear("triangle/cut", kGentle, 1.5f * kSlow);
  draw_folded(ui, corners, fold, turned, 0);
  draw_overhang(ui, corners, fold, overhang.faded(cut));
}

void draw_verdict(Ui& ui, Point centre, bool is_right) {
  const float radius = 20 * ease_back(ui.motion.appear("triangle/verdict", kGentle, 1.5f * kSlow));
  if (radius < 1) return;
  ui.paint.disc(centre, radius, is_right ? kNavy : kRust);
  is_right ? star(ui, centre, radius * 0.8f, kGold) : icon(ui, Icon::close, centre, radius * 1.3f, kWhite);
}

Rect cut_go_row(Rect& area) {
  const bool is_low = area.h < kTight && area.w > area.h;
  return is_low ? area.cut_right(kButtonHeight, kGap).cut_bottom(kButtonHeight)
                : area.cut_bottom(kButtonHeight, kGap);
}

void Gauges::show(Ui& ui, Rect& area) const {
  const float pitch = std::clamp(area.h * 0.052f, 13.f, 28.f);
  const float head = pitch;
  Rect block = area.cut_top(head + count_of(folds) * pitch, 4);
  block = Rect::around(block.centre(), std::min(block.w, 600.f), block.h);
  const Rect whole = block;
  const Rect marks = block.cut_left(pitch + 4);
  const float line = block.x + pitch / 2 + (block.w - pitch / 2) * bar_length(goal);
  const Rect zone = wants_more ? Rect{line, block.y, block.right() - line, block.h}
                               : Rect{block.x - 4, block.y, line - block.x + 4, block.h};
  ui.paint.fill(zone, kTeal.faded(0.16f), kSmallGap);
  star(ui, {zone.centre().x, block.y + head / 2}, head * 0.46f, kGold);
  block.cut_top(head);

  std::vector<std::string> said;
  for (const int fold : folds) {
    const Rect row = block.cut_top(pitch).inset(0, pitch * 0.18f);
    draw_fold_mark(ui, fold, {marks.centre().x - 2, row.centre().y}, pitch * 0.33f);
    ui.paint.stroke(row, ui.theme.line, row.h / 2, 1.5f);
    if (is_blank) {
      ui.paint.text(row.centre(), "?", kStrong, ui.theme.ink);
      continue;
    }
    const double share = kept(sides, fold);
    const float length = ui.motion.ease(concat({"triangle/bar-", fold}), bar_length(share), kQuick);
    const bool is_enough = wants_more ? share >= goal : share <= goal;
    ui.paint.fill({row.x, row.y, pitch / 2 + (row.w - pitch / 2) * length, row.h},
                  is_enough && !wants_more ? kTeal : overhang_colour(wants_more), row.h / 2);
    if (is_enough)
      icon(ui, Icon::check, {wants_more ? row.x + pitch : line + pitch, row.centre().y}, row.h,
           wants_more ? kNavy : ui.theme.ink);
    said.push_back(say_of_fold(ui, "triangle.fold_leaves", sides, fold, goal));
  }
  ui.paint.line({line, whole.y + head / 2}, {line, whole.bottom()}, ui.theme.ink, 2);
  said.push_back(ui.say(wants_more ? "triangle.task.at_least" : "triangle.task.at_most",
                        {{"goal", share_text(ui, goal, goal)}}));
  ui.describe("triangle/meter", Role::status, join(said, " "), whole);
}

void show_office(Ui& ui, Rect area, const Corners& corners, int fold, bool is_beaten) {
  const float radius = std::clamp(area.shorter() * 0.1f, 16.f, 38.f);
  // Clear of the corner's handle, on the side where the sheet is not.
  const bool is_low = corners[fold].y > centre_of(corners).y;
  Point seat = corners[fold] + Point{0, (is_low ? 1.f : -1.f) * (radius * 0.8f + kPadding)};
  seat.x = std::max(std::min(seat.x, area.right() - radius), area.x + radius);
  seat = area.centre() + ui.motion.ease("triangle/office", seat - area.centre());
  const Point way = centre_of(corners) - seat;
  // Beaten, it starts, and then takes it well.
  const bool is_glad = is_beaten && ui.motion.appear("triangle/beaten", 4 * kSlow) >= 1;
  pebble_face(ui, seat, radius, kPebbleColour,
              {way / std::max(length(way), 1.f), is_beaten && !is_glad ? 1.f : 0, 0, is_glad});
}

}  // namespace kavics::triangle
