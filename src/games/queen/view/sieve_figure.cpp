#include "games/queen/view/figures.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/steps.h"

namespace kavics::queen {

void SieveFigure::try_square(const Catalogue& strings, Square square) {
  const Square upper{std::min(square.x, square.y), std::max(square.x, square.y)};
  const auto place = std::find(sieve_.found().begin(), sieve_.found().end(), upper) - sieve_.found().begin();
  refusal_.reset();
  if (const auto striker = sieve_.striker(square, found)) {
    refusal_ = Phrase("queen.sieve.struck",
                      {{"square", square_name(strings, square)}, {"by", square_name(strings, *striker)}});
  } else if (square == Square{} && sieve_.last() == Last::loses) {
    refusal_ = Phrase("queen.sieve.corner");
  } else if (place >= found && squared_distance(square) == squared_distance(sieve_.found()[found])) {
    found = static_cast<int>(place) + 1;
  } else if (place > found) {
    refusal_ = Phrase("queen.sieve.not_nearest", {{"square", square_name(strings, square)}});
  }
}

void SieveFigure::draw(Ui& ui, const Grid& grid) const {
  const Painter::Clip clip(ui.paint, camera_.window());
  const float growth = ease_in_out(ui.motion.appear(concat({"sieve/", found}), kSlow));
  for (int i = 0; i < found; ++i) {
    const bool is_newest = i == found - 1;
    const Square upper = sieve_.found()[i];
    for (const Square square : {upper, Square{upper.y, upper.x}}) {
      for (const Point way : {Point{1, 0}, {0, 1}, {1, 1}}) {
        if (sieve_.man() == Chessman::rook && way == Point{1, 1}) continue;
        const float length = sieve_.man() == Chessman::king ? 1 : kSide;
        const Point end = place_of(square) + way * (length * (is_newest ? growth : 1));
        ui.paint.line(grid.centre(square), grid.centre(end),
                      is_newest ? ui.theme.second.faded(0.8f) : ui.theme.muted.faded(0.4f),
                      std::max(grid.cell() * 0.09f, 1.5f));
      }
      if (upper.x == upper.y) break;
    }
  }
  for (int i = 0; i < found; ++i) {
    const Square upper = sieve_.found()[i];
    for (const Square square : {upper, Square{upper.y, upper.x}}) {
      ui.paint.disc(grid.centre(square), grid.cell() * 0.46f, kGold);
      star(ui, grid.centre(square), grid.cell() * 0.34f, kWhite);
    }
  }
}

std::string_view SieveFigure::finding() const {
  if (found == 1) return sieve_.last() == Last::wins ? "queen.sieve.start" : "queen.sieve.start.loses";
  if (found == total()) return "queen.sieve.done";
  const Square newest = sieve_.found()[found - 1];
  return newest.x == newest.y ? "queen.sieve.found.alone" : "queen.sieve.found";
}

std::string SieveFigure::show(Ui& ui, Rect area, Chessman man, Last last) {
  if (man != sieve_.man() || last != sieve_.last()) {
    sieve_ = Sieve(kSide, man, last);
    refusal_.reset();
  }
  found = std::min(found, total());
  const Rect controls = cut_step_buttons(area);
  camera_.frame(ui, board_window(area), kSide, kSide);
  const Grid grid(ui, camera_);
  grid.squares(last);
  grid.numbers(sieve_.found()[found - 1]);
  draw(ui, grid);
  if (const auto square = cursor_.pick(ui, grid, "sieve", ui.say("queen.tool.sieve"), kSide))
    try_square(ui, *square);

  if (step_buttons(ui, controls, "sieve", ui.say("queen.sieve.next"), found, total())) refusal_.reset();
  if (refusal_) return ui.say(*refusal_);
  return ui.say(finding(), {{"square", square_name(ui, sieve_.found()[found - 1])}});
}

}  // namespace kavics::queen
