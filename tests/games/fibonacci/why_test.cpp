// What the Why of Fibonacci nim says, against a search.
#include <gtest/gtest.h>

#include "support/player.h"
#include "support/search.h"

namespace kavics::fibonacci {
namespace {

using test::Player;
using PileAndCap = std::pair<int, int>;

test::Search<PileAndCap> twice_the_last() {
  return test::Search<PileAndCap>([](PileAndCap at) {
    std::vector<PileAndCap> all;
    for (int take = 1; take <= std::min(at.first, at.second); ++take)
      all.emplace_back(at.first - take, 2 * take);
    return all;
  });
}

// The number that follows some words on screen, or 0.
int number_after(Player& player, std::string_view words) {
  const std::string text = player.text();
  const size_t at = text.rfind(words);
  return at == text.npos ? 0 : std::stoi(text.substr(at + words.size()));
}

TEST(FibonacciWhy, EveryFirstTakeInTheTableIsJudgedRightly) {
  Player player("#/fibonacci/why?step=1&shown=1");
  auto search = twice_the_last();
  for (int pile = 2; pile <= 9; ++pile) {
    for (int take = 1; take < pile; ++take) {
      player.activate(concat({"take/", pile, "-", take}));
      const int left = pile - take;
      SCOPED_TRACE(concat({pile, " less ", take}));
      EXPECT_EQ(player.shows("First can win."), search.is_lost({left, 2 * take}));
      EXPECT_EQ(player.shows("Second takes what is left"), left <= 2 * take);
      if (left <= 2 * take || search.is_lost({left, 2 * take})) continue;
      const int reply = number_after(player, ". Second takes ");
      EXPECT_TRUE(reply <= 2 * take && search.is_lost({left - reply, 2 * reply}));
    }
  }
}

TEST(FibonacciWhy, TheTakeThatEachOpeningNamesWins) {
  Player player("#/fibonacci/why?step=6&shown=1");
  auto search = twice_the_last();
  for (int pile = 2; pile <= 40; ++pile) {
    player.activate(concat({"opening/", pile}));
    const int take = number_after(player, "First can win by taking ");
    EXPECT_EQ(take == 0, search.is_lost({pile, pile - 1})) << pile;
    EXPECT_TRUE(take == 0 || (take < pile && search.is_lost({pile - take, 2 * take}))) << pile;
  }
}

TEST(FibonacciWhy, TheSmallestBlockIsOutOfTheirReachAndThenInYours) {
  Player player("#/fibonacci/why?step=4&shown=1");
  while (!player.node("number/less").disabled) player.activate("number/less");
  auto search = twice_the_last();
  for (int pile = 4; pile <= 54; ++pile) {
    const int cap = number_after(player, "may take at most ");
    EXPECT_EQ(player.shows("a single block"), search.is_lost({pile, pile - 1})) << pile;
    EXPECT_TRUE(cap == 0 ||
                (number_after(player, "block left is ") > cap && search.is_lost({pile - cap / 2, cap})))
        << pile;
    if (pile < 54) player.activate("number/more");
  }

  player.open("#/fibonacci/why?step=5&shown=1");
  while (!player.node("take/less").disabled) player.activate("take/less");
  for (int take = 1; take <= 12; ++take) {
    const int reply = number_after(player, "The smallest block left is ");
    EXPECT_TRUE(reply <= 2 * take && search.is_lost({47 - take - reply, 2 * reply})) << take;
    if (take < 12) player.activate("take/more");
  }
}

TEST(FibonacciWhy, ThereIsOneFormForEachNumberBelowABlock) {
  Player player("#/fibonacci/why?step=3&part=4&shown=1");
  player.activate("count/more");
  for (const int block : {13, 8, 5, 3}) {
    EXPECT_TRUE(player.shows(concat({block, " forms, one for each number from 0 to ", block - 1})));
    for (int number = 0; number <= block; ++number)
      EXPECT_EQ(player.find(concat({"form/", number})) != nullptr, number < block);
    if (block > 3) player.activate("count/less");
  }
}

TEST(FibonacciWhy, TheInductionHoldsBackItsLastRow) {
  Player player("#/fibonacci/why?step=3&part=2");
  EXPECT_EQ(player.node("most/7").label, "34; 21 + 12 = 33");
  EXPECT_EQ(player.node("most/8").label, "55; 34 + ?");
  player.activate("why/option/1");
  EXPECT_EQ(player.node("most/8").label, "55; 34 + 20 = 54");
}

}  // namespace
}  // namespace kavics::fibonacci
