#pragma once

#include <array>
#include <span>

#include "core/lists.h"
#include "core/phrase.h"
#include "core/random.h"

namespace kavics::trick {

// From 1 to 52: clubs, diamonds, hearts and spades, with ace to king in each.
using Card = int;
using Cards = std::vector<Card>;
inline constexpr int kSuits = 4;
inline constexpr int kRanks = 13;
inline constexpr int kDeck = kSuits * kRanks;

// Suits count from 0 and ranks from 1.
inline int suit_of(Card card) { return (card - 1) / kRanks; }
inline int rank_of(Card card) { return (card - 1) % kRanks + 1; }
inline Card card_of(int suit, int rank) { return suit * kRanks + rank; }

// `count` different numbers from `least` to `most`, in ascending order.
std::vector<int> deal(Random& random, int count, int least = 1, int most = kDeck);

// 7D, and TH or 10H, in either case.
Result<Card> read_card(std::string_view text);
// Exactly `count` different cards, joined by '-'.
Result<Cards> read_cards(std::string_view text, int count);
std::string write_card(Card card);
std::vector<std::string> write_each(std::span<const Card> cards);
inline std::string write_cards(std::span<const Card> cards) { return join(write_each(cards), "-"); }

}  // namespace kavics::trick
