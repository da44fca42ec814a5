#include "games/queen/view/figures.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/steps.h"

namespace kavics::queen {
namespace {

// Of a board that has every square as near to the corner as this one.
int side_round(Square square) {
  constexpr int kLeastSide = 10;
  return std::clamp(static_cast<int>(std::sqrt(squared_distance(square))) + 2, kLeastSide,
                    SieveFigure::kSide);
}

}  // namespace

void SieveFigure::try_square(const Catalogue& strings, Square square) {
  const int place = place_among(sieve_.found(), sieve_.listed(square));
  const std::string name = square_name(strings, square);
  refusal_.reset();
  if (sieve_.movement().is_rock(square)) {
    refusal_ = Phrase("queen.sieve.rock", {{"square", name}});
  } else if (const auto striker = sieve_.striker(square, shown())) {
    refusal_ = Phrase("queen.sieve.struck", {{"square", name}, {"by", square_name(strings, *striker)}});
  } else if (sieve_.last() == Last::loses && sieve_.movement().is_goal(square)) {
    refusal_ = Phrase("queen.sieve.end", {{"square", name}});
  } else if (place >= shown() && squared_distance(square) == squared_distance(sieve_.found()[shown()])) {
    found += place + 1 - shown();
  } else if (place > shown()) {
    refusal_ = Phrase("queen.sieve.not_nearest", {{"square", name}});
  }
}

void SieveFigure::draw(Ui& ui, const Grid& grid) const {
  const Painter::Clip clip(ui.paint, camera_.window());
  const float growth = ease_in_out(ui.motion.appear(concat({"sieve/", found}), kSlow));
  const float width = std::max(grid.cell() * 0.09f, 1.5f);
  for (int i = 0; i < shown() && ui.paint.draws(); ++i) {
    const bool is_newest = found == 1 || i == shown() - 1;
    const Colour colour = is_newest ? ui.theme.second.faded(0.8f) : ui.theme.muted.faded(0.4f);
    for (const Square square : sieve_.images(i)) {
      for (const PieceStep step : sieve_.movement().steps()) {
        // A line strikes out all that it crosses, so a step that skips squares dots those that it strikes.
        const bool skips = std::max(step.dx, step.dy) > 1;
        Square end = square;
        for (int made = 0; made < (step.rides ? kSide : 1); ++made) {
          const Square next{end.x + step.dx, end.y + step.dy};
          if (sieve_.movement().is_rock(next)) break;
          end = next;
          if (skips) ui.paint.disc(grid.centre(end), width * 2.4f * (is_newest ? growth : 1), colour);
        }
        if (skips && !is_newest) continue;
        const Point way = place_of(end) - place_of(square);
        ui.paint.line(grid.centre(square), grid.centre(place_of(square) + way * (is_newest ? growth : 1)),
                      colour, skips ? 1 : width);
      }
    }
  }
  for (int i = 0; i < shown(); ++i) {
    for (const Square square : sieve_.images(i)) {
      ui.paint.disc(grid.centre(square), grid.cell() * 0.46f, kGold);
      star(ui, grid.centre(square), grid.cell() * 0.34f, kWhite);
    }
  }
}

std::string_view SieveFigure::finding() const {
  if (found == 1 && sieve_.movement().name() && sieve_.movement().rocks().empty())
    return sieve_.last() == Last::wins ? "queen.sieve.start" : "queen.sieve.start.loses";
  if (found == 1 && sieve_.given() > 1) return "queen.sieve.start.ends";
  if (found == total()) return "queen.sieve.done";
  return sieve_.images(shown() - 1).size() == 1 ? "queen.sieve.found.alone" : "queen.sieve.found";
}

std::string SieveFigure::show(Ui& ui, Rect area, const Movement& movement, Last last) {
  if (movement != sieve_.movement() || last != sieve_.last()) {
    sieve_ = Sieve(kSide, movement, last);
    refusal_.reset();
  }
  found = std::max(std::min(found, total()), 1);
  const Rect controls = cut_step_buttons(area);
  // A figure's board is small, so it reaches only as far as the square that is to be tapped next.
  const int side = ui.is_figure && found < total() ? side_round(sieve_.found()[shown()]) : kSide;
  camera_.frame(ui, board_window(area), side, side);
  const Grid grid(ui, camera_);
  grid.ground(movement, last);
  if (total() == 0) return ui.say("queen.sieve.none");
  grid.numbers(sieve_.found()[shown() - 1]);
  draw(ui, grid);
  if (const auto square = cursor_.pick(ui, grid, "sieve", ui.say("queen.tool.sieve"), side))
    try_square(ui, *square);

  if (step_buttons(ui, controls, "sieve", ui.say("queen.sieve.next"), found, total())) refusal_.reset();
  if (refusal_) return ui.say(*refusal_);
  return ui.say(finding(), {{"square", square_name(ui, sieve_.found()[shown() - 1])}});
}

}  // namespace kavics::queen
