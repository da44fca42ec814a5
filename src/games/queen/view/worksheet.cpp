#include "games/queen/view/board.h"
#include "games/queen/view/game.h"
#include "maths/golden.h"
#include "ui/classroom.h"

namespace kavics::queen {
namespace {

void write_board(Worksheet& sheet, const Match<QueenRules>& match) {
  constexpr int kEdge = 10;
  sheet.exercise("board", "board");
  Worksheet::Cells columns{""};
  for (int y = kEdge; y >= 0; --y) {
    Worksheet::Cells cells{concat({y})};
    for (int x = 0; x <= kEdge; ++x) cells.emplace_back(match.is_lost({x, y}) ? "★" : x + y == 0 ? "×" : "");
    sheet.row("", cells, y == 0 ? 2 : 1);
    columns.push_back(concat({kEdge - y}));
  }
  sheet.given_row("", columns);
}

}  // namespace

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  const auto man = kChessman.read<Chessman>(sheet.fields());
  const Match<QueenRules> match({{1, 1}, man}, kLast.read<Last>(sheet.fields()));
  const bool is_standard = sheet.rules(strings, kVariantKeys, {"queen.rules.1", "queen.rules.2"});
  write_board(sheet, match);

  Worksheet::Cells starts;
  Worksheet::Cells moves;
  for (const Square start : {Square{2, 6}, {8, 5}, {4, 7}, {10, 9}, {11, 15}}) {
    Worksheet::Cells winning;
    for (const Square to : match.rules().moves(start)) {
      if (match.is_lost(to)) winning.push_back(square_name(strings, to));
    }
    starts.push_back(square_name(strings, start));
    moves.push_back(Worksheet::list_of(winning));
  }
  sheet.exercise("moves");
  sheet.given_row(man == Chessman::queen ? "queen" : "piece", starts);
  sheet.row("winning_moves", moves);

  if (!is_standard) {
    return sheet.question(
        concat({kChessmanWords[static_cast<int>(man)], ".", kLastWords[static_cast<int>(match.last())]}));
  }

  Worksheet::Cells smaller;
  Worksheet::Cells larger;
  for (int n = 1; n <= 10; ++n) {
    smaller.push_back(concat({floor_times_phi(n)}));
    larger.push_back(concat({floor_times_phi(n) + n}));
  }
  sheet.exercise("pairs");
  sheet.row("x", smaller, 1);
  sheet.row("y", larger, 1);
  sheet.question("rule", {{"phi", strings.decimal(kPhi, 3)}});
}

}  // namespace kavics::queen
