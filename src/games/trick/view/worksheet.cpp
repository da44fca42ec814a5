#include "games/trick/model/trick.h"
#include "games/trick/view/game.h"
#include "games/trick/view/words.h"
#include "ui/classroom.h"

namespace kavics::trick {
namespace {

// With all four suits in it, a hand has one pair and so only one right answer.
Cards hand_of_every_suit(Random& random) {
  while (true) {
    Cards hand = deal(random, 5);
    int suits = 0;
    for (const Card card : hand) suits |= 1 << suit_of(card);
    if (suits == (1 << kSuits) - 1) return hand;
  }
}

}  // namespace

void write_worksheet(const Catalogue& strings, Worksheet& sheet) {
  sheet.rules({"trick.rules.1", "trick.code.1", "teacher.trick.rules"});
  const std::vector<int> steps{1, 2, 3, 4, 5, 6};
  Worksheet::Cells orders;
  for (const int count : steps) orders.push_back(order_name(strings, 3, count));
  sheet.exercise("orders");
  sheet.given_row("steps", steps);
  sheet.row("order", orders, 3);

  Random random(5);
  for (const bool is_magician : {true, false}) {
    Worksheet::Cells given;
    Worksheet::Cells answers;
    for (int i = 0; i < 3; ++i) {
      const Cards hand = hand_of_every_suit(random);
      const Shown shown = lay_out(Method::suit, hand);
      given.push_back(is_magician ? write_cards(shown) : write_cards(hand));
      answers.push_back(is_magician ? write_card(read_shown(Method::suit, shown).named) : write_cards(shown));
    }
    sheet.exercise(is_magician ? "magician" : "assistant", "cards");
    sheet.given_row(is_magician ? "shown" : "hand", given);
    sheet.row(is_magician ? "hidden" : "shown", answers);
  }
  sheet.question("why");
}

}  // namespace kavics::trick
