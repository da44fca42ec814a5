#include <gtest/gtest.h>

#include <bitset>

#include "games/queen/model/sieve.h"
#include "games/queen/model/values.h"
#include "support/player.h"

namespace kavics::queen {
namespace {

TEST(QueenValues, EachIsTheLeastValueOutOfReach) {
  const Movement invented(*read_steps("2-0r.1-0.0-3.1-2r.3-1"), *read_rocks("4-0.6-2.9-9.2-4.99-7"));
  for (const Movement& movement : {Movement(), invented}) {
    const std::vector<uint16_t> values = grundy_values(movement);
    const auto value = [&values](int x, int y) { return values[y * kValueMapSide + x]; };
    for (int index = 0; index < kValueMapSide * kValueMapSide; index += index < 3000 ? 1 : 47) {
      const int x = index % kValueMapSide;
      const int y = index / kValueMapSide;
      std::bitset<1024> seen;
      for (const Square to : movement.reach({x, y})) seen[value(to.x, to.y)] = true;
      int least = 0;
      while (seen[least]) ++least;
      ASSERT_EQ(value(x, y), movement.is_rock({x, y}) ? kValueOfRock : least) << x << "," << y;
    }
    EXPECT_TRUE(!movement.is_standard() || value(24, 3) == 27);
  }
}

TEST(QueenSieve, FindsTheKnownSquaresInOrder) {
  const std::vector<Square> known{{0, 0}, {1, 2}, {3, 5}, {4, 7}, {6, 10}, {8, 13}, {9, 15}, {11, 18}};
  EXPECT_EQ(Sieve(19).found(), known);
}

TEST(QueenExplore, LooksUpTheLargestPairExactly) {
  test::Player player("#/queen/explore?tool=table");
  player.type("table/n", "1 000 000 000 000 000 000");
  EXPECT_TRUE(player.shows("a = 1,618,033,988,749,894,848, b = 2,618,033,988,749,894,848"));
}

TEST(QueenExplore, OffersOnlyTheToolsThatFollowTheRule) {
  test::Player player("#/queen/explore?tool=sieve&steps=1-2.2-1");
  EXPECT_FALSE(player.find("tool/table"));
  player.tap("tool/values");
  player.focus("queen/0-0");
  for (const char* key : {"ArrowRight", "ArrowUp"}) player.press(key);
  EXPECT_TRUE(player.shows("The value of (1, 1) is 0."));
  ASSERT_EQ(player.open("#/queen/explore?tool=sieve&last=loses"), "");
  EXPECT_FALSE(player.find("tool/values"));
}

TEST(QueenExplore, EveryStarOfTheSieveHasStruckOutItsSquares) {
  test::Player player("#/queen/explore?tool=sieve&steps=1-2.2-1");
  player.focus("queen/0-0");
  for (const char* key : {"PageUp", "PageUp", "Enter"}) player.press(key);
  EXPECT_TRUE(player.shows("Not (2, 2): from there your opponent moves to"));
  player.tap("sieve/next");
  EXPECT_TRUE(player.shows("(3, 3): no move from there reaches a star."));
}

TEST(QueenExplore, TheMapReachesItsLastSquare) {
  test::Player player("#/queen/explore?tool=map");
  player.type("map/n", "381965");
  EXPECT_TRUE(player.shows("(618032, 999997)"));
}

}  // namespace
}  // namespace kavics::queen
