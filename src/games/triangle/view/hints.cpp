#include "games/triangle/view/hints.h"

#include "ui/widgets/icon.h"

namespace kavics::triangle {
namespace {

constexpr Colour kSideColours[] = {Colour::hex(0x2F7FE0), Colour::hex(0xD6479B), Colour::hex(0x3E9B4F)};

std::array<float, 3> lengths_of(const Corners& corners) {
  return {distance(corners[1], corners[2]), distance(corners[2], corners[0]),
          distance(corners[0], corners[1])};
}

void draw_badge(Ui& ui, Point centre) {
  ui.paint.disc(centre, 15, kNavy);
  star(ui, centre, 12, kGold);
}

}  // namespace

void draw_sticks(Ui& ui, Rect area, const std::array<float, 3>& lengths, bool are_joined) {
  const float widest = std::max({lengths[0] + (are_joined ? lengths[1] : 0), lengths[1], lengths[2], 1e-6f});
  const float scale =
      std::min(area.w * 0.36f, 220.f) / widest * ease_out(ui.motion.appear("triangle/sticks", kSlow));
  const float pitch = area.h < kTight ? 9 : 14;
  // Joined, they are the sticks of draw_hinge.
  const Colour hinged[] = {ui.theme.first, ui.theme.second, ui.theme.ink};
  for (int side = 0; side < 3; ++side) {
    const bool follows = are_joined && side == 1;
    const Point from =
        area.origin() + Point{follows ? lengths[0] * scale : 0, pitch * (are_joined ? side / 2 : side)};
    ui.paint.fill({from.x, from.y, lengths[side] * scale, pitch * 0.65f},
                  are_joined ? hinged[side] : kSideColours[side], 2);
  }
}

void compare_sides(Ui& ui, Rect area, const Corners& corners) {
  for (int side = 0; side < 3; ++side)
    ui.paint.line(corners[next(side)], corners[previous(side)], kSideColours[side], area.h < kTight ? 4 : 6);
  draw_sticks(ui, area, lengths_of(corners));
}

void point_at_fold(Ui& ui, const Corners& corners, int fold) {
  const Crease crease = crease_of(corners, fold);
  ui.paint.line(crease.corner, crease.foot, kGold, 7);
  draw_badge(ui, mix(crease.corner, crease.foot, 0.45f));
}

void point_from(Ui& ui, Point corner, Point towards) {
  const Point way = (towards - corner) / std::max(distance(towards, corner), 1.f);
  ui.paint.arrow(corner + way * 26, corner + way * 84, ui.theme.gold_ink, 7);
}

void outline_answer(Ui& ui, const Corners& corners, int corner, Point place) {
  for (const int end : {next(corner), previous(corner)})
    ui.paint.dashes(corners[end], place, ui.theme.gold_ink, 3);
  draw_badge(ui, place);
}

void advise_designer(Ui& ui, Rect area, const Corners& corners, const Sides& example, int step) {
  if (step == 0) return;
  compare_sides(ui, area, corners);
  if (step == 1) return;
  // The example is laid on the longest side, whichever way round is nearer.
  const std::array<float, 3> lengths = lengths_of(corners);
  const int top = static_cast<int>(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
  const Crease crease = crease_of(corners, top);
  const Point base = crease.kept_tip - crease.flap_tip;
  const Point up = rotated(base, kPi / 2);
  const Point tip = corners_of(example)[longest(example)];
  const Point place = crease.flap_tip + base * std::min(tip.x, 1 - tip.x) +
                      up * (dot(up, crease.corner - crease.flap_tip) > 0 ? -tip.y : tip.y);
  step == 2 ? point_from(ui, crease.corner, place) : outline_answer(ui, corners, top, place);
}

}  // namespace kavics::triangle
