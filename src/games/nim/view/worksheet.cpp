#include "games/nim/view/board.h"
#include "games/nim/view/game.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::nim {
namespace {

// Under the rule of the sheet's link.
void write_winners(const Catalogue& strings, Worksheet& sheet, const std::vector<Heaps>& starts) {
  const Takes takes = read_takes(sheet.fields());
  Worksheet::Cells names;
  Worksheet::Cells winners;
  for (const Heaps& heaps : starts) {
    Match<NimRules> match({heaps, takes}, kLast.read<Last>(sheet.fields()));
    match.solve();
    names.push_back(join_numbers(heaps, " + "));
    winners.push_back(winner_name(strings, match.is_lost_at(0)));
  }
  sheet.given_row("nim_heaps", names);
  sheet.row("winner", winners);
}

}  // namespace

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  const bool is_standard = sheet.rules(strings, kVariantKeys, {"nim.rules.1", "nim.rules.2"});
  if (!is_standard) {
    sheet.exercise("one");
    write_winners(strings, sheet, {{1}, {2}, {3}, {4}, {5}, {6}, {7}});
    write_winners(strings, sheet, {{8}, {9}, {10}, {11}, {12}, {13}, {14}});
  }
  sheet.exercise("two");
  write_winners(strings, sheet, {{1, 1}, {1, 2}, {2, 2}, {3, 5}, {4, 4}, {7, 9}});
  if (is_standard) sheet.question("copy");
  sheet.exercise("three");
  write_winners(strings, sheet, {{1, 1, 1}, {1, 2, 3}, {2, 2, 5}, {1, 4, 5}, {3, 4, 5}});

  if (!is_standard) return;

  sheet.exercise("balance");
  Worksheet::Cells pairs;
  std::vector<int> thirds;
  for (const Heaps& pair : {Heaps{2, 4}, {3, 5}, {6, 10}, {7, 12}, {13, 21}}) {
    pairs.push_back(join_numbers(pair, " + "));
    thirds.push_back(NimRules(pair, {}).value_of(pair));
  }
  sheet.given_row("nim_heaps", pairs);
  sheet.row("third_heap", Worksheet::cells_of(thirds));
  sheet.question("why");
}

}  // namespace kavics::nim
