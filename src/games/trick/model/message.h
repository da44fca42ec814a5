#pragma once

#include "games/trick/model/deals.h"

namespace kavics::trick {

// One round of the trick in small: two or three cards, whose order tells which card is hidden.
struct Message {
  // Where the count starts. Without a clock it is 0.
  Card start = 0;
  Cards order;
  // The card that each order stands for, from the ascending one.
  Cards meanings;

  // From 1.
  int steps() const;
  Card hidden() const { return meanings[steps() - 1]; }
  // What the same cards say in another order.
  Card meaning_of(const Cards& other) const;
};

// Without a clock, two cards tell a red ace from a black one, and three tell a rank from 1 to 6. A hand-in is
// marked from its seed, so this may not change.
Message deal_message(Random& random, int count, int steps, bool is_mixed, bool has_clock, Wrap wrap);

}  // namespace kavics::trick
