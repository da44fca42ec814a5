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

}  // namespace kavics
