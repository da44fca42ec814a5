#pragma once

#include <vector>

#include "core/key.h"
#include "core/lists.h"
#include "maths/finite_field.h"

namespace kavics::dobble {

// Symbols count from 1, cards from 0.
using Card = std::vector<int>;
using Deck = std::vector<Card>;

// Symbols a card.
inline constexpr int kDeckSizes[] = {3, 4, 5, 6, 8, 9, 10, 12};
// With those that have no full deck.
inline constexpr int kAllSizes[] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
inline constexpr int kUsualSize = 8;
inline constexpr int kShopCards = 55;

// How many cards a full deck has, and how many symbols.
constexpr int full_count(int size) { return 1 + size * (size - 1); }
inline constexpr int kMostSymbols = full_count(12);

// The plane's symbols: 1 is the upright direction, 2 … size are the slopes, and the rest fill a square grid.
constexpr int slope_symbol(int slope) { return slope + 2; }
constexpr int grid_symbol(int order, int column, int row) { return order + 2 + order * column + row; }
// The card of the line row = start + slope · column.
constexpr int line_card(int order, int slope, int start) { return 1 + order * (slope + 1) + start; }

// The card of all directions, the upright lines, then the lines of each slope. Sound only over a field.
Deck lines_over(const Arithmetic& numbers);
// The published formula for place y (from 1) of card x. It is lines_over(modulo(size − 1)).
int formula(int size, int x, int y);

// A verified full deck, or why there is none.
Result<Deck> full_deck(int size);
inline constexpr Key kSize = Key::number("symbols", Key::Role::rule, 3, 12, kUsualSize);
// The size in a link's `symbols`, which has a full deck.
int read_size(Fields& fields);

std::vector<int> shared(const Card& a, const Card& b);
// How many cards hold it.
int uses_of(const Deck& deck, int symbol);
// The pairs of cards that do not share exactly one symbol.
std::vector<std::pair<int, int>> bad_pairs(const Deck& deck);
// The first card that holds both, or -1.
int card_with(const Deck& deck, int one, int other);

// `count` cards in the deck's order, picked so that no symbol is the answer much more often than another.
Deck spread_subset(const Deck& deck, int count);

}  // namespace kavics::dobble
