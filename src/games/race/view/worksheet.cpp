#include "games/race/view/board.h"
#include "games/race/view/game.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::race {
namespace {

std::string winner_of(const Ui& ui, int target) { return winner_name(ui, RaceRules{target}.is_lost(0)); }

void write_ladder(const Ui& ui, Worksheet& sheet, std::string_view name, int target) {
  sheet.exercise(name);
  sheet.row("winning_numbers", Worksheet::cells_of(ladder(target)), 1);
  sheet.row("winner", {winner_of(ui, target)});
}

}  // namespace

void write_worksheet(const Ui& ui, Worksheet& sheet) {
  sheet.rules({"race.rules.1", "race.rules.2"});
  sheet.exercise("small");
  for (const std::vector<int>& targets : {std::vector{2, 3, 4, 5, 6, 7, 8}, {12, 13, 21, 22, 39, 40, 66}}) {
    Worksheet::Cells winners;
    for (const int target : targets) winners.push_back(winner_of(ui, target));
    sheet.given_row("target", targets);
    sheet.row("winner", winners);
  }
  write_ladder(ui, sheet, "hundred", 100);
  write_ladder(ui, sheet, "thousand", 1000);
  sheet.question("rule");
  sheet.question("bands", {{"first", band(5).first}, {"last", band(5).second - 1}});
}

}  // namespace kavics::race
