#pragma once

#include "games/dobble/model/deck.h"

namespace kavics::dobble {

// For each place of each card, how large its symbol is drawn, from 0 to size − 1. A card has every rank once,
// and so has each symbol of a full deck: it is large on some cards and small on others.
std::vector<std::vector<int>> size_ranks(const Deck& deck, uint32_t seed);

}  // namespace kavics::dobble
