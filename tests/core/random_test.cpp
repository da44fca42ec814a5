#include "core/random.h"

#include <gtest/gtest.h>

#include <map>

namespace kavics {
namespace {

// The upper halves of SplitMix64's published outputs for the seed 1234567.
TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317u >> 32);
  EXPECT_EQ(random.next(), 3203168211198807973u >> 32);
  EXPECT_EQ(random.next(), 9817491932198370423u >> 32);
}

TEST(Random, ShufflesEvenly) {
  Random random(5);
  std::map<std::vector<int>, int> seen;
  for (int round = 0; round < 6000; ++round) {
    std::vector<int> items{1, 2, 3};
    random.shuffle(items);
    ++seen[items];
  }
  ASSERT_EQ(seen.size(), 6u);
  for (const auto& [order, times] : seen) EXPECT_NEAR(times, 1000, 120);
}

}  // namespace
}  // namespace kavics
