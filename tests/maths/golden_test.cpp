#include "maths/golden.h"

#include <gtest/gtest.h>

#include <vector>

namespace kavics {
namespace {

TEST(Golden, MatchesTheLeastUnusedNumberRule) {
  std::vector<bool> used(30000);
  int64_t least = 0;
  for (int64_t n = 0; n < 10000; ++n) {
    while (used[least]) ++least;
    ASSERT_EQ(floor_times_phi(n), least) << n;
    used[least] = used[least + n] = true;
  }
}

TEST(Golden, IsExactWhereDoublesAreNot) {
  EXPECT_EQ(floor_times_phi(102334155), 165580140);
  EXPECT_EQ(floor_times_phi(267914296), 433494436);
  EXPECT_EQ(floor_times_phi(1000000000000000), 1618033988749894);
  EXPECT_EQ(floor_times_phi(1000000000000000000), 1618033988749894848);
}

}  // namespace
}  // namespace kavics
