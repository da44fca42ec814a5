#pragma once

#include "games/trick/model/method.h"

namespace kavics::trick {

// The trick at its limit (Kleber, 2002), with cards numbered from 0 to 123.
inline constexpr int kBigDeck = 124;

// The 120 cards that are not shown stand in ascending order, down columns of five.
struct BigReading {
  int row = 0;     // what the sum of the four lacks to a multiple of 5
  int column = 0;  // the rank of their order
  int named = 0;
};

// The card at `place`, from 0, among those that are not shown.
int unseen_card(Shown shown, int place);
BigReading read_big(const Shown& shown);
// Hides the card whose place in the sorted hand is the hand's sum modulo 5.
Shown lay_out_big(std::span<const int> hand);

// Each hand needs a message of its own: four cards in an order.
int64_t count_hands(int64_t deck);
int64_t count_messages(int64_t deck);

}  // namespace kavics::trick
