#include "games/split/view/board.h"
#include "games/split/view/game.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::splitting {
namespace {

bool is_lost(int heap, bool equal) { return SplitRules{{}, equal}.value_of(heap) == 0; }

void write_winners(const Ui& ui, Worksheet& sheet, const std::vector<int>& heaps, bool equal) {
  Worksheet::Cells winners;
  for (const int heap : heaps) winners.push_back(winner_name(ui, is_lost(heap, equal)));
  sheet.given_row("pebbles", heaps);
  sheet.row("winner", winners);
}

std::string winning_cuts(int heap) {
  const SplitRules rules{{heap}};
  Worksheet::Cells cuts;
  for (const Cut cut : rules.moves(rules.start())) {
    if (rules.value_of(SplitRules::after(rules.start(), cut)) == 0) {
      cuts.push_back(concat({cut.smaller, " + ", cut.larger()}));
    }
  }
  return Worksheet::list_of(cuts);
}

}  // namespace

void write_worksheet(const Ui& ui, Worksheet& sheet) {
  sheet.rules({"teacher.split.rules", "split.rules.2"});
  sheet.exercise("equal");
  write_winners(ui, sheet, {3, 4, 5, 6, 7, 10, 25, 100}, true);
  sheet.question("count");
  sheet.exercise("unequal");
  write_winners(ui, sheet, {3, 4, 5, 6, 7, 8, 9, 10}, false);

  const std::vector<int> heaps{5, 6, 8, 9, 11, 12};
  Worksheet::Cells cuts;
  for (const int heap : heaps) cuts.push_back(winning_cuts(heap));
  sheet.exercise("cuts");
  sheet.given_row("pebbles", heaps);
  sheet.row("split", cuts);

  int exception = 1;
  while (is_lost(exception, false)) exception += 3;
  sheet.question("guess", {{"heap", exception}, {"cuts", winning_cuts(exception)}});
}

}  // namespace kavics::splitting
