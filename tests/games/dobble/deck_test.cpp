#include "games/dobble/model/deck.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/dobble/model/size_ranks.h"
#include "support/files.h"

namespace kavics::dobble {
namespace {

int in_common(const Card& a, const Card& b) {
  std::set<int> both(a.begin(), a.end());
  both.insert(b.begin(), b.end());
  return count_of(a) + count_of(b) - count_of(both);
}

Deck by_formula(int size) {
  Deck deck(size * size - size + 1);
  for (int x = 0; x < count_of(deck); ++x) {
    for (int y = 1; y <= size; ++y) deck[x].push_back(formula(size, x, y));
  }
  return deck;
}

TEST(DobbleDeck, EveryPairOfEveryDeckSharesOneSymbol) {
  const std::map<int, int> counts{{3, 7}, {4, 13}, {5, 21}, {6, 31}, {8, 57}, {9, 73}, {10, 91}, {12, 133}};
  for (const auto& [size, count] : counts) {
    const Deck deck = *full_deck(size);
    ASSERT_EQ(count_of(deck), count);
    std::set<int> symbols;
    for (int a = 0; a < count; ++a) {
      ASSERT_EQ(count_of(std::set<int>(deck[a].begin(), deck[a].end())), size);
      symbols.insert(deck[a].begin(), deck[a].end());
      for (int b = 0; b < a; ++b) ASSERT_EQ(in_common(deck[a], deck[b]), 1) << size << ": " << a << ", " << b;
    }
    EXPECT_EQ(count_of(symbols), count);
    EXPECT_EQ(*symbols.begin(), 1);
    EXPECT_EQ(*symbols.rbegin(), count);
  }
}

TEST(DobbleDeck, IsThePublishedOneCardForCard) {
  for (const int size : {3, 4, 6, 8}) {
    std::string text;
    const Deck deck = *full_deck(size);
    for (const Card& card : deck) {
      for (const int symbol : card) text += concat({symbol, symbol == card.back() ? "\n" : "-"});
    }
    EXPECT_EQ(text, test::read_file(concat({KAVICS_ROOT "/tests/fixtures/dobble/deck-", size, ".txt"})));
  }
  for (const int size : {3, 4, 6, 8, 12}) EXPECT_EQ(*full_deck(size), by_formula(size));
}

TEST(DobbleDeck, TheFormulaFailsWhereTheOrderIsNotPrime) {
  const std::map<int, int> bad{{5, 32}, {7, 324}, {9, 768}, {10, 729}, {11, 2500}};
  for (const auto& [size, count] : bad) {
    EXPECT_EQ(count_of(bad_pairs(by_formula(size))), count);
    EXPECT_EQ(lines_over(Arithmetic::modulo(size - 1)), by_formula(size));
  }
  const Deck five = by_formula(5);
  EXPECT_EQ(shared(five[5], five[13]), (Card{6, 14}));
  EXPECT_EQ(shared(five[5], five[14]), Card());
}

TEST(DobbleDeck, SevenAndElevenHaveNone) {
  for (const int size : {7, 11}) EXPECT_EQ(full_deck(size).problem().key(), "dobble.no_deck");
}

TEST(DobbleDeck, ASmallerDeckHasNoFavouriteSymbol) {
  const Deck deck = *full_deck(8);
  for (const int count : {8, 12, 20, 30, 55}) {
    const Deck few = spread_subset(deck, count);
    EXPECT_EQ(count_of(std::set<Card>(few.begin(), few.end())), count);
    std::map<int, int> uses;
    for (const Card& card : few) {
      for (const int symbol : card) EXPECT_LE(++uses[symbol], count * 8 / 57 + 3) << count;
    }
  }
  EXPECT_EQ(spread_subset(deck, 57), deck);
}

TEST(DobbleDeck, EachCardAndEachSymbolHasEverySize) {
  for (const int size : kDeckSizes) {
    const Deck deck = *full_deck(size);
    const auto ranks = size_ranks(deck, size);
    std::set<int> every;
    for (int rank = 0; rank < size; ++rank) every.insert(rank);
    std::map<int, std::set<int>> of_symbol;
    for (int card = 0; card < count_of(deck); ++card) {
      EXPECT_EQ(std::set<int>(ranks[card].begin(), ranks[card].end()), every);
      for (int place = 0; place < size; ++place) of_symbol[deck[card][place]].insert(ranks[card][place]);
    }
    for (const auto& [symbol, seen] : of_symbol) EXPECT_EQ(seen, every) << symbol;
  }
}

}  // namespace
}  // namespace kavics::dobble
