#include "games/split/view/board.h"
#include "games/split/view/game.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::splitting {
namespace {

struct SheetRule {
  bool equal = false;
  Last last = Last::wins;

  Match<SplitRules> solved(int heap) const {
    Match<SplitRules> match({{heap}, equal}, last);
    match.solve();
    return match;
  }
};

void write_winners(const Catalogue& strings, Worksheet& sheet, const std::vector<int>& heaps,
                   SheetRule rule) {
  Worksheet::Cells winners;
  for (const int heap : heaps) winners.push_back(winner_name(strings, rule.solved(heap).is_lost_at(0)));
  sheet.given_row("pebbles", heaps);
  sheet.row("winner", winners);
}

std::string winning_cuts(int heap, SheetRule rule) {
  const Match<SplitRules> match = rule.solved(heap);
  Worksheet::Cells cuts;
  for (const Cut cut : match.rules().moves(match.position())) {
    if (match.is_lost(SplitRules::after(match.position(), cut)))
      cuts.push_back(parts_text(heap, cut.smaller));
  }
  return Worksheet::list_of(cuts);
}

void write_cuts(Worksheet& sheet, const std::vector<int>& heaps, SheetRule rule) {
  Worksheet::Cells cuts;
  for (const int heap : heaps) cuts.push_back(winning_cuts(heap, rule));
  sheet.exercise("cuts");
  sheet.given_row("pebbles", heaps);
  sheet.row("split", cuts);
}

// It sets the trivial game beside the unsolved one.
void write_standard(const Catalogue& strings, Worksheet& sheet) {
  sheet.exercise("equal");
  write_winners(strings, sheet, {3, 4, 5, 6, 7, 10, 25, 100}, {true});
  sheet.question("count");
  sheet.exercise("unequal");
  write_winners(strings, sheet, {3, 4, 5, 6, 7, 8, 9, 10}, {});
  write_cuts(sheet, {5, 6, 8, 9, 11, 12}, {});
  int exception = 1;
  while (grundy_value(exception) == 0) exception += 3;
  sheet.question("guess", {{"heap", exception}, {"cuts", winning_cuts(exception, {})}});
}

}  // namespace

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  const SheetRule rule{kEqual.read<bool>(sheet.fields()), kLast.read<Last>(sheet.fields())};
  if (sheet.rules(strings, kVariantKeys, {"teacher.split.rules", "split.rules.2"}))
    return write_standard(strings, sheet);
  sheet.exercise("small");
  write_winners(strings, sheet, {3, 4, 5, 6, 7, 8}, rule);
  write_winners(strings, sheet, {9, 10, 11, 12, 13, 14}, rule);
  if (rule.equal) return sheet.question(rule.last == Last::wins ? "count" : "count_loses");
  write_cuts(sheet, {4, 5, 7, 8, 10}, rule);
  sheet.question("thirds");
}

}  // namespace kavics::splitting
