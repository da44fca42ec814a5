#pragma once

#include "core/random.h"
#include "games/dobble/model/deck.h"

namespace kavics::dobble {

enum class Fit : uint8_t { open, right, wrong };
// How two cards that are being filled up to `size` symbols stand: wrong once they cannot end with one match.
Fit fit_of(const Card& a, const Card& b, int size);

// The tasks are made with what follows, and a hand-in is marked from its seed, so none of it may change.

// A full deck with its symbols, its cards and the places on each card in a random order.
Deck shuffled_deck(int size, Random& random);
// `count` cards, at least four, which are a true deck again without one of them, and without no other.
Deck broken_deck(int size, int count, Random& random);
// `count` cards that all fit the first, but for one. That one shares two symbols with it, or none.
Deck deck_with_odd_card(int size, int count, bool shares_two, Random& random);
// A pair that does not share exactly one symbol, among all cards but one.
std::optional<std::pair<int, int>> bad_pair_without(const Deck& deck, int card);

// A full deck less some cards that the seed picks: usually the shop deck.
struct Shortfall {
  explicit Shortfall(uint32_t seed, int size = kUsualSize, int lost = full_count(kUsualSize) - kShopCards);

  // The place of `symbols` among the missing cards, in any order, or -1.
  int which(const Card& symbols) const;

  Deck present;
  Deck missing;
};

}  // namespace kavics::dobble
