#include "maths/permutation.h"

#include <algorithm>

namespace kavics {

int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

// Both go by the factorial number system: an item's digit is how many later items are smaller.
int order_rank(std::span<const int> items) {
  const int count = static_cast<int>(items.size());
  int rank = 0;
  for (int i = 0; i < count; ++i) {
    rank *= count - i;
    for (int later = i + 1; later < count; ++later) rank += items[later] < items[i];
  }
  return rank;
}

void arrange(std::span<int> items, int rank) {
  const int count = static_cast<int>(items.size());
  int* const item = items.data();
  // An insertion sort: these lists are short, and std::sort is several kilobytes of download.
  for (int i = 1; i < count; ++i) {
    for (int at = i; at > 0 && item[at] < item[at - 1]; --at) std::swap(item[at], item[at - 1]);
  }
  for (int i = 0; rank > 0; ++i) {
    const int block = factorial(count - i - 1);
    for (int at = i + rank / block; at > i; --at) std::swap(item[at], item[at - 1]);
    rank %= block;
  }
}

}  // namespace kavics
