#include "ui/widgets/pebble.h"

namespace kavics {

// Layers of ellipses rather than a shader pass, so that hundreds of pebbles are still one draw call.
void pebble(Ui& ui, Point centre, float radius, int index, Colour tint) {
  constexpr Colour kStones[] = {Colour::hex(0x737C91), Colour::hex(0x8C95A6), Colour::hex(0xA8A190),
                                Colour::hex(0x808A8C), Colour::hex(0x9A9AA3)};
  Random random(static_cast<uint32_t>(index));
  const Colour stone =
      kStones[random.below(count_of(kStones))].towards({tint.red, tint.green, tint.blue, 1}, tint.alpha);
  const float angle = random.fraction() * kPi;
  const Point squash{1, 0.76f + 0.14f * random.fraction()};
  const auto layer = [&](Point offset, float size, Colour colour) {
    const Point at = centre + offset * radius;
    const Painter::Turn turn(ui.paint, at, angle, squash);
    ui.paint.disc(at, radius * size, colour);
  };
  if (radius < 6) {
    layer({}, 1, stone);
    return;
  }
  layer({0.04f, 0.12f}, 1, kBlack.faded(0.13f));
  layer({}, 1, stone.towards(kBlack, 0.12f));
  layer({-0.04f, -0.07f}, 0.89f, stone);
  layer({-0.2f, -0.28f}, 0.42f, stone.towards(kWhite, 0.16f));
}

void pebble_face(Ui& ui, Point centre, float radius, Colour colour, const Expression& expression) {
  const auto at = [&](float x, float y) { return centre + Point{x, y} * radius; };
  const auto oval = [&](Point middle, float size, float squash, Colour paint) {
    const Painter::Turn flat(ui.paint, middle, 0, {1, squash});
    ui.paint.disc(middle, radius * size, paint);
  };
  oval(at(0, 0.68f), 0.88f, 0.2f, kBlack.faded(0.16f));
  // A dome on a flatter base.
  oval(at(0, -0.02f), 0.98f, 0.84f, colour);
  oval(at(0, 0.14f), 0.99f, 0.66f, colour);
  oval(at(-0.34f, -0.58f), 0.22f, 0.42f, colour.towards(kWhite, 0.3f));
  const auto [gaze, surprise, thought, is_glad, regret] = expression;
  const float pen = radius * 0.07f;
  for (const float side : {-0.3f, 0.3f}) {
    if (is_glad) {
      ui.paint.arc(at(side, -0.02f), radius * 0.15f, 1.1f * kPi, 1.9f * kPi, kNavy, pen);
      continue;
    }
    ui.paint.disc(at(side, -0.1f), radius * (0.22f + 0.03f * surprise), kWhite);
    ui.paint.disc(at(side, -0.1f) + gaze * (radius * 0.1f), radius * (0.11f - 0.02f * surprise), kNavy);
    ui.paint.line(at(side * 0.5f, -0.5f - 0.04f * regret), at(side * 1.6f, -0.43f + 0.07f * regret),
                  kNavy.faded(std::max({surprise, regret, side > 0 ? thought : 0})), pen);
  }
  // The smile bends the other way.
  const float bend = (is_glad ? 0.16f : 0.11f) * (1 - 2 * regret);
  Point mouth[7];
  for (int i = 0; i < count_of(mouth); ++i) {
    const float across = i / 3.f - 1;
    mouth[i] = at(across * (is_glad ? 0.25f : 0.2f), 0.36f + bend * (0.5f - across * across));
  }
  ui.paint.polyline(mouth, kNavy.faded(1 - std::max(surprise, thought)), pen);
  ui.paint.line(at(-0.08f, 0.38f), at(0.16f, 0.34f), kNavy.faded(thought), pen);
  if (surprise > 0) oval(at(0, 0.38f), 0.11f * surprise, 1.25f, kNavy);
}

}  // namespace kavics
