#pragma once

#include "games/dobble/model/deck.h"

namespace kavics::dobble {

// Adds the item, or takes it out if it is there.
void toggle(std::vector<int>& items, int item);

enum class Fit : uint8_t { open, right, wrong };
// How two cards that are being filled up to `size` symbols stand: wrong once they cannot end with one match.
Fit fit_of(const Card& a, const Card& b, int size);

// The shop deck: the usual one less two cards that the seed picks.
struct Shortfall {
  explicit Shortfall(uint32_t seed);

  int uses(int symbol) const;
  // The place of `symbols` among the missing cards, in any order, or -1.
  int which(const Card& symbols) const;

  Deck present;
  Deck missing;
};

}  // namespace kavics::dobble
