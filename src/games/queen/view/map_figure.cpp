#include "games/queen/view/figures.h"
#include "maths/golden.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/marker.h"

namespace kavics::queen {
namespace {

constexpr double kClosest = 10;

struct Pair {
  int64_t x;
  int64_t y;
};

Pair pair_at(int64_t n, bool mirrored) {
  const int64_t a = floor_times_phi(n);
  return mirrored ? Pair{a + n, a} : Pair{a, a + n};
}

Point centre_of(const Camera& camera, Pair pair) {
  return camera.to_screen(static_cast<double>(pair.x) + 0.5, static_cast<double>(pair.y) + 0.5);
}

}  // namespace

void MapFigure::go_to(int64_t pair, double span) {
  pair_ = pair;
  const Pair at = pair_at(pair, mirrored_);
  camera_.look_at(static_cast<double>(at.x) + 0.5 - span / 2, static_cast<double>(at.y) + 0.5 - span / 2,
                  span);
}

// Where several squares share a pixel, only one of them is drawn.
void MapFigure::draw_line(Ui& ui, bool mirrored) const {
  const double low = mirrored ? camera_.left() : camera_.bottom();
  const auto first = static_cast<int64_t>(std::max(low / (kPhi + 1) - 1, 0.0));
  const auto last = static_cast<int64_t>((low + camera_.span()) / (kPhi + 1) + 1);
  const float cell = camera_.scale();
  const auto stride = static_cast<int64_t>(1 + 0.8 / cell);
  const Colour gold = ui.theme.dark ? kGold : Colour::hex(0xC98A0B);
  for (int64_t n = first / stride * stride; n <= last; n += stride) {
    const Point at = centre_of(camera_, pair_at(n, mirrored));
    if (!camera_.window().inset(-cell).contains(at)) continue;
    ui.paint.fill(Rect::around(at, std::max(cell / 2, 1.5f)), cell >= 12 ? kGold : gold);
    if (cell >= 12) star(ui, at, cell * 0.36f, kWhite);
  }
}

void MapFigure::show_map(Ui& ui, Rect area) {
  const Rect tools = Camera::cut_buttons(area);
  camera_.follow_gestures(ui, "map");
  camera_.frame(ui, board_window(area, ui.paint.width(ui.catalogue.integer(kSide), kSmall) + 4), kSide,
                kClosest);
  const Grid grid(ui, camera_);
  grid.squares();
  grid.numbers();
  const Pair before = pair_at(pair_, mirrored_);
  const MarkerInput input =
      marker(ui, {"map", ui.say("queen.map.spoken", {{"span", static_cast<int>(camera_.goal_span())}}),
                  camera_.window(), square_name(ui, before.x, before.y), centre_of(camera_, before)});
  if (input.steps != 0 || input.leaps != 0 || input.is_entered) {
    // A leap crosses about half of what is in view.
    const auto leap = static_cast<int64_t>(camera_.goal_span() / (2 * (kPhi + 1))) + 1;
    pair_ = std::clamp<int64_t>(pair_ + input.steps + input.leaps * leap, 1, kLastPair);
    mirrored_ = mirrored_ != input.is_entered;
    const Pair after = pair_at(pair_, mirrored_);
    camera_.reveal(static_cast<double>(after.x), static_cast<double>(after.y));
  }
  if (input.tap) {
    const double x = camera_.x_at(*input.tap);
    const double y = camera_.y_at(*input.tap);
    mirrored_ = x > y;
    // The foot of the perpendicular on the line through (φ, φ²).
    const double along = (std::min(x, y) * kPhi + std::max(x, y) * (kPhi + 1)) / (4 * kPhi + 3);
    pair_ = std::clamp<int64_t>(std::llround(along), 1, kLastPair);
  }

  const Pair chosen = pair_at(pair_, mirrored_);
  {
    const Painter::Clip clip(ui.paint, camera_.window());
    draw_line(ui, false);
    draw_line(ui, true);
    const Point at = centre_of(camera_, chosen);
    if (camera_.window().contains(at))
      ui.paint.ring(at, std::max(grid.cell() * 0.8f, 9.f), ui.theme.first, 3);
  }
  camera_.buttons(ui, tools, static_cast<double>(chosen.x) + 0.5, static_cast<double>(chosen.y) + 0.5);
}

std::string MapFigure::show(Ui& ui, Rect area) {
  ui.animate([this, &ui, area] { show_map(ui, area); });
  const Pair chosen = pair_at(pair_, mirrored_);
  const Pair upper = pair_at(pair_, false);
  return ui.say(
      "queen.map.chosen",
      {{"n", pair_},
       {"square", square_name(ui, chosen.x, chosen.y)},
       {"ratio", ui.catalogue.decimal(static_cast<double>(upper.y) / static_cast<double>(upper.x), 6)}});
}

}  // namespace kavics::queen
