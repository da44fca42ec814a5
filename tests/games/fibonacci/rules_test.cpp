#include "games/fibonacci/model/rules.h"

#include <gtest/gtest.h>

#include <map>

#include "maths/zeckendorf.h"

namespace kavics::fibonacci {
namespace {

TEST(Zeckendorf, IsTheOnlySumWithoutNeighbours) {
  const std::vector<int> terms = fibonacci_numbers(377);
  ASSERT_EQ(terms.size(), 13u);
  std::map<int, int> ways;
  for (int bits = 1; bits < 1 << 13; ++bits) {
    if (bits & bits >> 1) continue;
    std::vector<int> form;
    int sum = 0;
    for (int i = 12; i >= 0; --i) {
      if (bits >> i & 1) sum += form.emplace_back(terms[i]);
    }
    ASSERT_EQ(++ways[sum], 1);
    ASSERT_EQ(zeckendorf(sum), form);
    ASSERT_EQ(smallest_zeckendorf_term(sum), form.back());
  }
  EXPECT_EQ(ways.size(), 609u);
  EXPECT_EQ(zeckendorf(50), (std::vector{34, 13, 3}));
}

TEST(Fibonacci, TheCapIsTwiceTheLastTakeAndAtFirstAllButOne) {
  EXPECT_EQ(FibonacciRules{50}.start().cap, 49);
  EXPECT_EQ(FibonacciRules{}.after({50, 49}, 7).cap, 14);
  EXPECT_EQ(FibonacciRules{}.after({50, 49}, 7).pebbles, 43);
}

TEST(Fibonacci, TheRuleOfTheTotalEqualsBruteForce) {
  constexpr int kMost = 90;
  bool lost[kMost + 1][kMost + 1];
  for (int pebbles = 0; pebbles <= kMost; ++pebbles) {
    for (int cap = 1; cap <= kMost; ++cap) {
      lost[pebbles][cap] = true;
      for (int take = 1; take <= std::min(cap, pebbles); ++take) {
        if (lost[pebbles - take][std::min(cap + 2 * take, kMost)]) lost[pebbles][cap] = false;
      }
      ASSERT_EQ(is_lost_by_total({pebbles, cap}), lost[pebbles][cap]) << pebbles << " " << cap;
    }
  }
}

}  // namespace
}  // namespace kavics::fibonacci
