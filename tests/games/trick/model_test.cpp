#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "games/trick/model/big_deck.h"
#include "games/trick/model/trick.h"

namespace kavics::trick {
namespace {

using Five = std::array<Card, 5>;

uint64_t bit(Card card) { return uint64_t{1} << card; }

void expect_every_hand_decoded(Method method) {
  int hands = 0;
  for (Card a = 1; a <= kDeck; ++a) {
    for (Card b = a + 1; b <= kDeck; ++b) {
      for (Card c = b + 1; c <= kDeck; ++c) {
        for (Card d = c + 1; d <= kDeck; ++d) {
          for (Card e = d + 1; e <= kDeck; ++e, ++hands) {
            const Five hand{a, b, c, d, e};
            const Shown shown = lay_out(method, hand);
            uint64_t seen = bit(read_shown(method, shown).named);
            for (const Card card : shown) seen |= bit(card);
            if (seen != (bit(a) | bit(b) | bit(c) | bit(d) | bit(e))) FAIL() << write_cards(hand);
          }
        }
      }
    }
  }
  EXPECT_EQ(hands, 2'598'960);
}

TEST(TrickMethod, TheFirstDecodesEveryHand) { expect_every_hand_decoded(Method::suit); }
TEST(TrickMethod, TheSecondDecodesEveryHand) { expect_every_hand_decoded(Method::deck); }

// Four cards as shown and then the hidden one, for all 120 orders that the assistant's trainer accepts.
std::vector<Five> accepted(Method method, Five hand) {
  std::vector<Five> right;
  do {
    const Link link{
        "trick",
        "play",
        {{"method", std::string(word(method))}, {"you", "assistant"}, {"hand", write_cards(hand)}}};
    Fields fields(link);
    Trick round = Trick::open(fields, 0);
    for (int i = 0; i < 4; ++i) EXPECT_FALSE(round.play(hand[i]));
    if (round.is_right()) right.push_back(hand);
  } while (std::next_permutation(hand.begin(), hand.end()));
  return right;
}

TEST(TrickMethod, EveryValidAnswerIsAcceptedAndNoOther) {
  struct Known {
    Five hand;
    std::vector<Five> by_suit;
    std::vector<Five> by_deck;
    Shown prescribed;
  };
  const Known known[] = {{{1, 2, 3, 4, 28},
                          {{1, 2, 28, 4, 3},
                           {1, 3, 2, 28, 4},
                           {1, 3, 4, 28, 2},
                           {2, 1, 4, 28, 3},
                           {2, 1, 28, 3, 4},
                           {3, 1, 2, 28, 4}},
                          {{4, 3, 2, 1, 28}},
                          {4, 3, 2, 1}},
                         {{1, 7, 14, 27, 40},
                          {{1, 40, 27, 14, 7}},
                          {{14, 1, 7, 27, 40}, {27, 7, 14, 40, 1}, {40, 1, 14, 27, 7}},
                          {14, 1, 7, 27}},
                         {{1, 8, 14, 27, 40},
                          {{8, 40, 27, 14, 1}},
                          {{14, 1, 8, 27, 40}, {27, 8, 14, 40, 1}, {40, 1, 27, 14, 8}},
                          {14, 1, 8, 27}},
                         {{24, 25, 26, 27, 52},
                          {{24, 25, 52, 27, 26}, {24, 26, 27, 52, 25}, {25, 24, 27, 52, 26}},
                          {{52, 27, 26, 25, 24}},
                          {52, 27, 26, 25}},
                         {{4, 12, 17, 27, 35},
                          {{12, 35, 17, 27, 4}, {35, 17, 4, 12, 27}},
                          {{12, 4, 27, 17, 35}, {35, 17, 12, 27, 4}},
                          {12, 4, 27, 17}}};
  for (const Known& each : known) {
    EXPECT_EQ(accepted(Method::suit, each.hand), each.by_suit);
    EXPECT_EQ(accepted(Method::deck, each.hand), each.by_deck);
    EXPECT_EQ(lay_out(Method::deck, each.hand), each.prescribed);
  }
}

TEST(TrickMethod, FourCardsAreRefusedJustWhenNoFifthFits) {
  // Small and large cards together, so that counting wraps onto one of them.
  const Cards some{1, 2, 3, 5, 13, 14, 50, 52};
  for (const Method method : {Method::suit, Method::deck}) {
    int refused = 0;
    for (int code = 0; code < 8 * 8 * 8 * 8; ++code) {
      const Shown shown{some[code % 8], some[code / 8 % 8], some[code / 64 % 8], some[code / 512]};
      if (std::set<Card>(shown.begin(), shown.end()).size() < 4) continue;
      // The steps, by counting the orders that come before this one.
      Cards order(shown.end() - ordered_by(method), shown.end());
      int steps = 1;
      while (std::prev_permutation(order.begin(), order.end())) ++steps;
      Card card = method == Method::suit ? shown[0] : order[0];
      while (steps-- > 0) card += card % hours_of(method) == 0 ? 1 - hours_of(method) : 1;
      ASSERT_EQ(read_shown(method, shown).named, card);
      ASSERT_EQ(check_shown(method, shown).has_value(), holds(shown, card));
      refused += holds(shown, card);
    }
    EXPECT_GT(refused, 0);
  }
}

TEST(TrickBigDeck, DecodesASeededMillionHands) {
  Random random(124);
  for (int i = 0; i < 1'000'000; ++i) {
    Five hand{-1, -1, -1, -1, -1};
    for (int& card : hand) {
      int drawn = -1;
      while (holds(hand, drawn)) drawn = random.below(kBigDeck);
      card = drawn;
    }
    const Shown shown = lay_out_big(hand);
    const Five told{shown[0], shown[1], shown[2], shown[3], read_big(shown).named};
    for (const int card : hand) {
      if (!holds(told, card)) FAIL() << testing::PrintToString(hand);
    }
  }
}

TEST(TrickBigDeck, DecodesTheHandsAtBothEnds) {
  for (const Five& hand :
       {Five{0, 1, 2, 3, 4}, {119, 120, 121, 122, 123}, {0, 1, 2, 3, 123}, {0, 120, 121, 122, 123}}) {
    const Shown shown = lay_out_big(hand);
    Five told{shown[0], shown[1], shown[2], shown[3], read_big(shown).named};
    std::sort(told.begin(), told.end());
    EXPECT_EQ(told, hand);
  }
}

TEST(TrickBigDeck, MessagesRunOutAfter124Cards) {
  std::array<int64_t, 6> pascal{1};
  for (int deck = 1; deck <= 150; ++deck) {
    for (int k = 5; k > 0; --k) pascal[k] += pascal[k - 1];
    EXPECT_EQ(count_hands(deck), pascal[5]);
    EXPECT_EQ(count_messages(deck), pascal[4] * 24);
    EXPECT_EQ(count_hands(deck) > count_messages(deck), deck > kBigDeck);
  }
}

TEST(TrickCards, SurviveTheirTextAndBadOnesAreNamed) {
  for (Card card = 1; card <= kDeck; ++card) EXPECT_EQ(*read_card(write_card(card)), card);
  EXPECT_EQ(*read_cards("ac-7D-10h-Js-KS", 5), (Cards{1, 20, 36, 50, 52}));
  for (const char* text : {"", "1C", "7X", "7", "10", "7DD", "11H"}) EXPECT_FALSE(read_card(text)) << text;
  EXPECT_EQ(read_cards("AC-7D-ac-JS-KS", 5).problem().key(), "trick.repeated");
  EXPECT_EQ(read_cards("AC-7D", 5).problem().key(), "trick.wrong_count");
  EXPECT_EQ(read_cards("", 5).problem().key(), "trick.wrong_count");
}

}  // namespace
}  // namespace kavics::trick
