#pragma once

#include <span>

namespace kavics {

// Up to 12.
int factorial(int n);

// The place of this order of different items among all their orders, as in a dictionary: ascending is 0.
int order_rank(std::span<const int> items);
// Puts different items into the order that has this rank.
void arrange(std::span<int> items, int rank);

}  // namespace kavics
