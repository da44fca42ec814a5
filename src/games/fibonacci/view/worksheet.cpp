#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/game.h"
#include "impartial/advice.h"
#include "maths/zeckendorf.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::fibonacci {

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  const int times = kTimes.read(sheet.fields());
  const Last last = kLast.read<Last>(sheet.fields());
  const auto game_of = [&](int pile) { return Match<FibonacciRules>({pile, 0, times}, last); };
  const bool is_standard = sheet.rules(strings, kVariantKeys, {"fibonacci.rules.1", "fibonacci.rules.2"});
  sheet.exercise("small");
  for (const std::vector<int>& piles : {std::vector{2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, 13}}) {
    Worksheet::Cells winners;
    for (const int pile : piles) winners.push_back(winner_name(strings, game_of(pile).is_lost_at(0)));
    sheet.given_row("pebbles", piles);
    sheet.row("winner", winners);
  }

  const std::vector<int> piles{12, 17, 21, 30, 50};
  Worksheet::Cells forms;
  Worksheet::Cells takes;
  for (const int pile : piles) {
    forms.push_back(join(Worksheet::cells_of(zeckendorf(pile)), " + "));
    takes.push_back(Worksheet::list_of(winning_moves(game_of(pile))));
  }
  if (is_standard) {
    sheet.question("pattern", {{"piles", Worksheet::list_of(Worksheet::cells_of(fibonacci_numbers(100)))}});
    sheet.exercise("forms");
    sheet.given_row("pebbles", piles);
    sheet.row("sum", forms, 1);
  } else {
    Worksheet::Cells lost;
    for (int pile = kSmallestPile; pile <= piles.back(); ++pile) {
      if (game_of(pile).is_lost_at(0)) lost.push_back(concat({pile}));
    }
    sheet.question(lost.empty() ? "none" : "others", {{"piles", join(lost, ", ")}});
  }
  sheet.exercise("takes");
  sheet.given_row("pebbles", piles);
  sheet.row("take", takes);
  if (is_standard) sheet.question("rule");
}

}  // namespace kavics::fibonacci
