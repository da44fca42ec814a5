#include "games/queen/view/figures.h"
#include "impartial/match.h"
#include "ui/widgets/icon.h"

namespace kavics::queen {
namespace {

constexpr int kPlayedSide = kLargestCoordinate + 1;

std::string judge_square(const Catalogue& strings, const Match<QueenRules>& match, Square at) {
  const std::string name = square_name(strings, at);
  if (match.rules().movement.is_rock(at)) return strings.say("queen.sieve.rock", {{"square", name}});
  if (match.is_lost(at)) return strings.say("queen.map.winning", {{"square", name}});
  for (const Square to : match.rules().moves(at)) {
    if (match.is_lost(to))
      return strings.say("queen.sieve.struck", {{"square", name}, {"by", square_name(strings, to)}});
  }
  return strings.say("queen.sieve.end", {{"square", name}});
}

}  // namespace

std::string RuleMapFigure::show(Ui& ui, Rect area, const Movement& movement, Last last) {
  const Match<QueenRules> match({{1, 1}, movement}, last);
  const Rect tools = Camera::cut_buttons(area);
  camera_.follow_gestures(ui, "map");
  camera_.frame(ui, board_window(area), kPlayedSide, 8);
  const Grid grid(ui, camera_);
  grid.ground(movement, last);
  const Square before = cursor_.at();
  cursor_.pick(ui, grid, "map", ui.say("queen.tool.map"), kPlayedSide, true);
  const Square at = cursor_.at();
  if (at != before) camera_.reveal(at.x, at.y);
  grid.numbers(at);
  {
    const Painter::Clip clip(ui.paint, camera_.window());
    for (const Square square : grid.in_view()) {
      if (!match.is_lost(square)) continue;
      ui.paint.fill(grid.rect(square), kGold);
      // A king has too many for each to get a star from afar.
      if (camera_.span() <= kPlayedSide / 2.5) star(ui, grid.centre(square), grid.cell() * 0.36f, kWhite);
    }
    grid.reach(at, ui.theme.first.faded(0.55f), movement);
    ui.paint.ring(grid.centre(at), std::max(grid.cell() * 0.6f, 7.f), ui.theme.first, 3);
  }
  camera_.buttons(ui, tools, at.x + 0.5, at.y + 0.5);
  return judge_square(ui, match, at);
}

}  // namespace kavics::queen
