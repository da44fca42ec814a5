#include "games/race/view/board.h"
#include "games/race/view/figures.h"
#include "games/race/view/game.h"
#include "play/seating.h"
#include "ui/classroom.h"

namespace kavics::race {
namespace {

std::string winner_of_race(const Catalogue& strings, Rule rule, int target) {
  return winner_name(strings, Match<RaceRules>({target, 0, rule.times}, rule.last).is_lost_at(0));
}

// First's bands, as far as they lie between two targets.
std::string first_wins_between(Rule rule, int least, int most) {
  Worksheet::Cells bands;
  for (int row = 1; rule.row(row).first <= most; ++row) {
    const Band pair = rule.row(row);
    if (pair.second > least)
      bands.push_back(concat({std::max(pair.first, least), "–", std::min(pair.second - 1, most)}));
  }
  return Worksheet::list_of(bands);
}

}  // namespace

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  const Rule rule{kTimes.read(sheet.fields()), kLast.read<Last>(sheet.fields())};
  sheet.rules(strings, kVariantKeys, {"race.rules.1", "race.rules.2"});
  // The second table has the ends of bands.
  int row = 1;
  while (rule.row(row).first < 10) ++row;
  const Band near = rule.row(row);
  const Band far = rule.row(row + 1);
  sheet.exercise("small");
  for (const std::vector<int>& targets : {std::vector{2, 3, 4, 5, 6, 7, 8},
                                          {near.first - 1, near.first, near.second - 1, near.second,
                                           near.end - 1, far.first, far.second - 1}}) {
    Worksheet::Cells winners;
    for (const int target : targets) winners.push_back(winner_of_race(strings, rule, target));
    sheet.given_row("target", targets);
    sheet.row("winner", winners);
  }
  for (const int target : {100, 1000}) {
    sheet.exercise(target == 100 ? "hundred" : "thousand");
    sheet.row("winning_numbers", Worksheet::cells_of(rule.ladder_to(target)), 1);
    sheet.row("winner", {winner_of_race(strings, rule, target)});
  }
  sheet.question("rule", {{"times", rule.times}});
  sheet.question("bands", {{"bands", first_wins_between(rule, 100, 300)}});
}

}  // namespace kavics::race
