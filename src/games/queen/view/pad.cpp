#include "games/queen/view/pad.h"

#include "duel/clues.h"
#include "games/queen/model/rules.h"
#include "games/queen/view/rule.h"

namespace kavics::queen {
namespace {

// One step on the pad. `size` grows from 0 to 1 as it is added, and `riding` as it becomes a ride.
struct Arm {
  Point along(float times) const { return home + way * times; }

  // A ride goes on to the edge, with a smaller dot wherever it can stop.
  void draw_line(Ui& ui, float cell) const {
    ui.paint.line(home, along(std::min(size, 1.f)), ui.theme.first.faded(0.5f), cell * 0.07f);
    if (riding <= 0) return;
    const float times = mix(1, times_to_edge, riding);
    ui.paint.line(home, along(times), ui.theme.first, cell * 0.09f);
    for (int stop = 2; stop <= times; ++stop) ui.paint.disc(along(stop), cell * 0.17f, ui.theme.first);
  }

  void draw_head(Ui& ui, float cell) const {
    ui.paint.disc(along(1), cell * 0.3f * size, ui.theme.first);
    if (riding <= 0) return;
    const Point ahead = way / length(way) * (cell * 0.13f * riding);
    const Point wing{-ahead.y, ahead.x};
    for (const Point tip : {along(1), along(1) + ahead * 1.2f}) {
      const Point chevron[] = {tip - ahead + wing, tip, tip - ahead - wing};
      ui.paint.polyline(chevron, ui.theme.light_square, cell * 0.05f);
    }
  }

  Point home;
  Point way;
  float times_to_edge;
  float size;
  float riding;
};

}  // namespace

Pad::Pad(Ui& ui, Rect rect, int side) : ui_(ui), side_(side), grid_(ui, camera_) {
  camera_.frame(ui, rect, side, side);
}

std::optional<Square> Pad::take_taps(Node board, const std::function<Control(Square)>& control_of) const {
  board.role = Role::board;
  board.rect = grid_.window();
  const Ui::Group group(ui_, board);
  std::optional<Square> pressed;
  for (int index = 0; index < side_ * side_; ++index) {
    const Square square{index % side_, side_ - 1 - index / side_};
    Control control = control_of(square);
    if (control.name.empty()) continue;
    const Touch touch = ui_.add({.id = concat({board.id, "/", control.name}),
                                 .role = Role::toggle,
                                 .label = std::move(control.label),
                                 .rect = grid_.rect(square),
                                 .move = control.is_move ? control.name : "",
                                 .on = control.on});
    if (touch.pressed || touch.hovered) ui_.paint.fill(grid_.rect(square), ui_.theme.first.faded(0.22f), 6);
    if (touch) pressed = square;
  }
  return pressed;
}

int pad_side_for(const Steps& steps) {
  int longest = 1;
  for (const PieceStep step : steps) longest = std::max({longest, step.dx, step.dy});
  return longest + 1;
}

std::optional<Steps> StepPad::show(Ui& ui, Rect rect) const {
  const Pad pad(ui, rect, side);
  const Grid& grid = pad.grid();
  // It also turns a step back into its square.
  const auto step_to = [this](Square square) { return Square{side - 1 - square.x, side - 1 - square.y}; };
  const auto index_of = [this](Square by) {
    return std::ranges::find(steps, by, &PieceStep::by) - steps.begin();
  };
  grid.chequer();
  // A control's label stays the same, so that two quick taps both count.
  const auto control_of = [&](Square square) -> Pad::Control {
    const Square by = step_to(square);
    if (by == Square{} || !takes_taps) return {};
    return {QueenRules::write(by), steps_in_words(ui, {{by.x, by.y}}), index_of(by) < count_of(steps)};
  };
  const std::string piece = steps_in_words(ui, steps);
  const std::optional<Square> pressed =
      pad.take_taps({.id = "pad", .label = ui.say("queen.pad"), .value = piece}, control_of);

  std::vector<Arm> arms;
  for (const PieceStep step : steps) {
    const std::string id = concat({"pad/step/", step.dx, "-", step.dy});
    arms.push_back({grid.centre(step_to({})), place_of({-step.dx, step.dy}) * grid.cell(),
                    (side - 0.6f) / std::max(step.dx, step.dy), ease_back(ui.motion.appear(id, kGentle)),
                    ui.motion.ease(id, step.rides ? 1 : 0)});
    arms.back().draw_line(ui, grid.cell());
  }
  for (const Arm& arm : arms) arm.draw_head(ui, grid.cell());
  for (const PieceStep step : ruled_out) draw_cross(ui, grid.centre(step_to(step.by())), grid.cell() * 0.2f);
  for (const PieceStep step : suggested) {
    const Point at = grid.centre(step_to(step.by()));
    if (step.rides) ui.paint.dashes(grid.centre(step_to({})), at, kGold, 3);
    if (step.rides) ui.paint.ring(at, grid.cell() * 0.31f, kGold, 3);
    ui.paint.ring(at, grid.cell() * 0.42f, kGold, 4);
  }
  // She hops at each change.
  const float hop = std::sin(kPi * ui.motion.appear(concat({"pad/hop/", piece}), kGentle));
  grid.queen(place_of(step_to({})), grid.cell() * (0.44f + 0.07f * hop) / grid.queen_radius(),
             Movement(steps));

  if (!pressed) return std::nullopt;
  const Square by = step_to(*pressed);
  const auto index = index_of(by);
  Steps changed = steps;
  if (index == count_of(steps)) {
    changed.push_back({by.x, by.y});
  } else if (std::exchange(changed[index].rides, true)) {
    changed.erase(changed.begin() + index);
  }
  return changed;
}

}  // namespace kavics::queen
