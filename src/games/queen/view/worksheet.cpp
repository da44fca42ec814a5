#include "games/queen/view/board.h"
#include "games/queen/view/game.h"
#include "maths/golden.h"
#include "ui/classroom.h"

namespace kavics::queen {
namespace {

void write_board(Worksheet& sheet) {
  constexpr int kLast = 10;
  sheet.exercise("board", "board");
  Worksheet::Cells columns{""};
  for (int y = kLast; y >= 0; --y) {
    Worksheet::Cells cells{concat({y})};
    for (int x = 0; x <= kLast; ++x) cells.emplace_back(is_winning(x, y) ? "★" : "");
    sheet.row("", cells, y == 0 ? 2 : 1);
    columns.push_back(concat({kLast - y}));
  }
  sheet.given_row("", columns);
}

}  // namespace

void write_worksheet(const Ui& ui, Worksheet& sheet) {
  sheet.rules({"queen.rules.1", "queen.rules.2"});
  write_board(sheet);

  Worksheet::Cells starts;
  Worksheet::Cells moves;
  for (const Square start : {Square{2, 6}, {8, 5}, {4, 7}, {10, 9}, {11, 15}}) {
    Worksheet::Cells winning;
    for (const Square to : squares_in_reach(start)) {
      if (QueenRules{}.is_lost(to)) winning.push_back(square_name(ui, to));
    }
    starts.push_back(square_name(ui, start));
    moves.push_back(Worksheet::list_of(winning));
  }
  sheet.exercise("moves");
  sheet.given_row("queen", starts);
  sheet.row("winning_moves", moves);

  Worksheet::Cells smaller;
  Worksheet::Cells larger;
  for (int n = 1; n <= 10; ++n) {
    smaller.push_back(concat({floor_times_phi(n)}));
    larger.push_back(concat({floor_times_phi(n) + n}));
  }
  sheet.exercise("pairs");
  sheet.row("x", smaller, 1);
  sheet.row("y", larger, 1);
  sheet.question("rule", {{"phi", ui.catalogue.decimal(kPhi, 3)}});
}

}  // namespace kavics::queen
