#include "maths/finite_field.h"

#include <gtest/gtest.h>

#include <set>

namespace kavics {
namespace {

TEST(FiniteField, ExistsExactlyForPrimePowers) {
  const std::set<int> powers{2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27};
  for (int order = 0; order <= 28; ++order) {
    EXPECT_EQ(Arithmetic::field(order).has_value(), powers.contains(order)) << order;
  }
}

TEST(FiniteField, KeepsEveryAxiom) {
  for (const int order : {2, 3, 4, 5, 7, 8, 9, 11}) {
    const Arithmetic f = Arithmetic::field(order).value_or(Arithmetic::modulo(6));
    std::set<int> all;
    for (int a = 0; a < order; ++a) all.insert(a);
    for (int a = 0; a < order; ++a) {
      ASSERT_EQ(f.plus(a, 0), a);
      ASSERT_EQ(f.times(a, 1), a);
      std::set<int> sums;
      std::set<int> products;
      for (int b = 0; b < order; ++b) {
        sums.insert(f.plus(a, b));
        products.insert(f.times(a, b));
        ASSERT_EQ(f.plus(a, b), f.plus(b, a));
        ASSERT_EQ(f.times(a, b), f.times(b, a));
        for (int c = 0; c < order; ++c) {
          ASSERT_EQ(f.plus(f.plus(a, b), c), f.plus(a, f.plus(b, c)));
          ASSERT_EQ(f.times(f.times(a, b), c), f.times(a, f.times(b, c)));
          ASSERT_EQ(f.times(a, f.plus(b, c)), f.plus(f.times(a, b), f.times(a, c)));
        }
      }
      EXPECT_EQ(sums, all);
      EXPECT_EQ(products, a == 0 ? std::set{0} : all);
    }
  }
}

TEST(FiniteField, RemaindersMakeAFieldOnlyForAPrime) {
  const std::set<int> primes{2, 3, 5, 7, 11};
  for (int order = 2; order <= 12; ++order) {
    const Arithmetic clock = Arithmetic::modulo(order);
    EXPECT_EQ(clock.is_field(), primes.contains(order));
    for (int a = 0; a < order; ++a) {
      for (int b = 0; b < order; ++b) {
        ASSERT_EQ(clock.plus(a, b), (a + b) % order);
        ASSERT_EQ(clock.times(a, b), a * b % order);
      }
    }
  }
}

}  // namespace
}  // namespace kavics
