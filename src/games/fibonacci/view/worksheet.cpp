#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/game.h"
#include "maths/zeckendorf.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::fibonacci {

void write_worksheet(const Ui& ui, Worksheet& sheet) {
  sheet.rules({"fibonacci.rules.1", "fibonacci.rules.2", "fibonacci.rules.3"});
  sheet.exercise("small");
  for (const std::vector<int>& piles : {std::vector{2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, 13}}) {
    Worksheet::Cells winners;
    for (const int pile : piles) {
      winners.push_back(winner_name(ui, FibonacciRules{}.is_lost(Pile::opening(pile))));
    }
    sheet.given_row("pebbles", piles);
    sheet.row("winner", winners);
  }

  const std::vector<int> piles{12, 17, 21, 30, 50};
  Worksheet::Cells forms;
  Worksheet::Cells takes;
  for (const int pile : piles) {
    std::vector<int> winning;
    for (const int take : FibonacciRules::moves(Pile::opening(pile))) {
      if (FibonacciRules{}.is_lost(FibonacciRules{}.after(Pile::opening(pile), take)))
        winning.push_back(take);
    }
    forms.push_back(join(Worksheet::cells_of(zeckendorf(pile)), " + "));
    takes.push_back(Worksheet::list_of(Worksheet::cells_of(winning)));
  }
  sheet.question("pattern", {{"piles", Worksheet::list_of(Worksheet::cells_of(fibonacci_numbers(100)))}});
  sheet.exercise("forms");
  sheet.given_row("pebbles", piles);
  sheet.row("sum", forms, 1);
  sheet.exercise("takes");
  sheet.given_row("pebbles", piles);
  sheet.row("take", takes);
  sheet.question("rule");
}

}  // namespace kavics::fibonacci
