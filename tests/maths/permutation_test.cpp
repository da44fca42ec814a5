#include "maths/permutation.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace kavics {
namespace {

TEST(Permutation, RanksFollowTheDictionaryOrder) {
  std::vector<int> items;
  for (const int added : {-3, 2, 5, 14, 15, 40, 99}) {
    items.push_back(added);
    std::vector<int> scrambled(items.rbegin(), items.rend());
    int rank = 0;
    do {
      ASSERT_EQ(order_rank(items), rank);
      arrange(scrambled, rank++);
      ASSERT_EQ(scrambled, items);
    } while (std::next_permutation(items.begin(), items.end()));
    EXPECT_EQ(rank, factorial(static_cast<int>(items.size())));
  }
}

}  // namespace
}  // namespace kavics
