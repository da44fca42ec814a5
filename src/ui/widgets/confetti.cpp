#include "ui/widgets/confetti.h"

namespace kavics {

void confetti(Ui& ui, Rect stage, Point source, int pieces) {
  const float t = ui.motion.appear("confetti", 1700, kQuick);
  if (t <= 0 || t >= 1) return;

  const Painter::Clip clip(ui.paint, stage);
  const Painter::Fade fade(ui.paint, unit_clamp((1 - t) * 4));
  Random random(1);
  for (int i = 0; i < pieces; ++i) {
    const Point aim = stage.at(random.fraction(), random.fraction() * 0.7f - 0.1f);
    const float sway = random.fraction() * kFullTurn;
    const Point fall{std::sin(t * 8 + sway) * 14 * t, t * t * stage.h * (0.3f + 0.3f * random.fraction())};
    const Point at = mix(source, aim, ease_out(unit_clamp(t * 2.2f))) + fall;
    const Painter::Turn turn(ui.paint, at, sway + t * 9,
                             {1, 0.35f + 0.65f * std::abs(std::sin(t * 11 + sway))});
    ui.paint.fill(Rect::around(at, 13, 8), i % 3 == 0 ? kGold : kBrightPlayers[i % 4], 2);
  }
}

}  // namespace kavics
