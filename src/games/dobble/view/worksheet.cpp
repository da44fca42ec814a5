#include "games/dobble/model/deck.h"
#include "games/dobble/view/game.h"
#include "ui/classroom.h"

namespace kavics::dobble {
namespace {

std::string name_of(const Card& card) { return Worksheet::list_of(Worksheet::cells_of(card)); }

}  // namespace

void write_worksheet(const Catalogue& /*strings*/, Worksheet& sheet) {
  sheet.rules({"teacher.dobble.rules"});
  const Deck five = *full_deck(5);
  Worksheet::Cells ones;
  Worksheet::Cells others;
  Worksheet::Cells common;
  for (const int card : {6, 9, 12}) {
    ones.push_back(name_of(five[card]));
    others.push_back(name_of(five[card + 7]));
    common.push_back(name_of(shared(five[card], five[card + 7])));
  }
  sheet.exercise("match");
  sheet.given_row("card", ones);
  sheet.given_row("card", others);
  sheet.row("shared", common);

  // A card is a column. Four whole cards settle the other three.
  const Deck three = *full_deck(3);
  sheet.exercise("complete", "deck");
  for (int place = 0; place < 3; ++place) {
    std::vector<int> symbols;
    for (const Card& card : three) symbols.push_back(card[place]);
    sheet.row("", Worksheet::cells_of(symbols), place == 2 ? 4 : count_of(three));
  }
  sheet.question("most");

  const std::vector<int> sizes{3, 4, 5, 6, 8};
  std::vector<int> counts;
  for (const int size : sizes) counts.push_back(full_count(size));
  sheet.exercise("count");
  sheet.given_row("symbols", sizes);
  sheet.row("cards", Worksheet::cells_of(counts), 1);
  sheet.question("shop", {{"count", full_count(kUsualSize) - kShopCards}});
}

}  // namespace kavics::dobble
