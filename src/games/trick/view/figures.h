#pragma once

#include "games/trick/model/method.h"
#include "ui/ui.h"

namespace kavics::trick {

// The figures that Explore and Why share. Each draws on felt, lets what it is given be changed by touch and
// keyboard, and returns a remark on how it stands.

// Five cards of different ranks, sorted into suits.
std::string pigeonholes(Ui& ui, Rect rect, Cards& hand);
// Two cards of a suit on the 13-hour clock.
std::string pair_clock(Ui& ui, Rect rect, Cards& pair);
// A hand on the 52-hour clock.
std::string hand_clock(Ui& ui, Rect rect, Cards& hand);
// Three or four cards in the order that stands for `steps`.
std::string ordering(Ui& ui, Rect rect, int count, int& steps, bool has_table = true);

// Five of the 124 cards, and the magician's table of the rest. It only shows.
std::string big_hand(Ui& ui, Rect rect, const std::vector<int>& hand);
inline constexpr int kLeastDeck = 52;
inline constexpr int kLargestDeck = 150;
// Hands against messages, for a deck of some size.
std::string counting(Ui& ui, Rect rect, int& deck);

}  // namespace kavics::trick
