#include "games/race/model/rules.h"

#include <gtest/gtest.h>

namespace kavics::race {
namespace {

TEST(Race, TheLadderIsTheKnownOne) {
  EXPECT_EQ(ladder(100), (std::vector{100, 33, 10, 3}));
  EXPECT_EQ(ladder(10000), (std::vector{10000, 3333, 1110, 369, 122, 40, 13, 4, 1}));
}

TEST(Race, TheBandsSayWhoWinsEveryTarget) {
  int row = 1;
  for (int target = 1; target <= kLargestTarget; ++target) {
    if (target == band(row).end) {
      ASSERT_EQ(band(++row).first, target);
    }
    ASSERT_EQ(RaceRules{target}.is_lost(0), target >= band(row).second) << target;
  }
  EXPECT_EQ(band(5).first, 121);
  EXPECT_EQ(band(5).second, 202);
}

}  // namespace
}  // namespace kavics::race
