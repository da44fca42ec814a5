#include "games/coins/model/bout.h"
#include "games/coins/view/game.h"
#include "ui/classroom.h"

namespace kavics::coins {

void write_worksheet(const Catalogue& /*strings*/, Worksheet& sheet) {
  sheet.rules({"coins.rules.1", "coins.rules.2", "coins.rules.3"});
  const Table table;
  const Knowledge knowledge(table);
  Worksheet::Cells patterns;
  std::vector<int> positions;
  std::vector<int> lengths;
  for (const Coins pattern : knowledge.patterns()) {
    patterns.push_back(table.write(pattern));
    positions.push_back(0);
    for (Coins coins = 0; coins <= table.all(); ++coins)
      positions.back() += table.pattern_of(coins) == pattern;
    lengths.push_back(count_of(knowledge.sure_plan(knowledge.only(pattern)).value_or(Plan())));
  }
  sheet.exercise("patterns", "coins");
  sheet.given_row("pattern", patterns);
  sheet.row("positions", Worksheet::cells_of(positions));
  sheet.row("flips", Worksheet::cells_of(lengths));
  sheet.question("diagonal");

  Worksheet::Cells plan;
  for (const Coins flip : knowledge.sure_plan(knowledge.at_start()).value_or(Plan())) {
    plan.push_back(table.write(flip));
  }
  sheet.exercise("plan", "coins");
  sheet.row("plan", plan);

  const std::vector<int> sizes{2, 3, 4, 5, 8};
  Worksheet::Cells shortest;
  for (const int n : sizes) {
    const Knowledge other(Table{n});
    const std::optional<Plan> sure = other.sure_plan(other.at_start());
    shortest.push_back(sure ? concat({count_of(*sure)}) : Worksheet::list_of({}));
  }
  sheet.exercise("tables");
  sheet.given_row("coins", sizes);
  sheet.row("flips", shortest);
}

}  // namespace kavics::coins
