#pragma once

#include "games/dobble/model/deck.h"

namespace kavics::dobble {

// For each card, the symbols that are printed with their other face. A symbol shows each face on half of its
// cards, since a · b pairs of cards then differ in it, and no other split of a + b gives more.
Deck turned_symbols(const Deck& deck);

}  // namespace kavics::dobble
