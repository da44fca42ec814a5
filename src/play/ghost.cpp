#include "play/ghost.h"

namespace kavics {
namespace {

constexpr int kMostStops = 6;
constexpr int kLeastTaps = 4;
constexpr float kTapTime = 950;
constexpr float kDelay = 700;
// The share of a tap's time that goes on getting there.
constexpr float kTravel = 0.5f;

// Moves, where one tap makes them; otherwise every control.
std::vector<Point> stops_on(const Ui& ui, Rect stage) {
  std::vector<Point> moves;
  std::vector<Point> controls;
  for (const Node& node : ui.nodes()) {
    if (!node.is_control() || node.disabled || node.role == Role::field ||
        !stage.contains(node.rect.centre()))
      continue;
    (node.move.empty() ? controls : moves).push_back(node.rect.centre());
  }
  const std::vector<Point>& all = moves.empty() ? controls : moves;
  std::vector<Point> stops;
  const int count = std::min(count_of(all), kMostStops);
  for (int i = 0; i < count; ++i) stops.push_back(all[i * count_of(all) / count]);
  return stops;
}

void draw_hand(Ui& ui, Point tip, float press) {
  const Painter::Turn lean(ui.paint, tip, -0.35f, Point{1, 1} * (1 - 0.1f * press));
  const Rect parts[] = {{-9, -6, 18, 60}, {6, 22, 16, 40},   {19, 26, 15, 38},
                        {31, 32, 14, 34}, {-24, 42, 26, 18}, {-11, 44, 56, 42}};
  for (const Rect part : parts)
    ui.paint.fill(part.moved(tip).inset(-2), kNavy, std::min(part.shorter() / 2, 18.f) + 2);
  for (const Rect part : parts) ui.paint.fill(part.moved(tip), kWhite, std::min(part.shorter() / 2, 18.f));
}

}  // namespace

void show_ghost_finger(Ui& ui, Rect stage) {
  // Standing still, it would recommend whatever it points at.
  if (ui.motion.is_reduced()) return;
  // The stops are those of the pass before.
  if (ui.motion.is_new("ghost/first-pass")) return ui.again();
  const std::vector<Point> stops = stops_on(ui, stage);
  if (stops.empty()) return;
  const Painter::Clip clip(ui.paint, stage);
  const int taps = std::max(2 * count_of(stops), kLeastTaps);
  const float time = ui.motion.appear("ghost", taps * kTapTime, kDelay) * taps;
  if (time <= 0 || time >= taps) return;

  const int tap = static_cast<int>(time);
  const float share = time - tap;
  const Point to = stops[tap % stops.size()];
  const Point from = tap == 0 ? to + Point{60, 90} : stops[(tap - 1) % stops.size()];
  const float press = unit_clamp((share - kTravel) / (1 - kTravel));
  const Painter::Fade fade(ui.paint, unit_clamp(4 * std::min(time, taps - time)));
  if (press > 0) ui.paint.ring(to, 10 + 22 * press, ui.theme.first.faded(1 - press), 4);
  draw_hand(ui, mix(from, to, ease_in_out(unit_clamp(share / kTravel))), std::sin(kPi * press));
}

}  // namespace kavics
