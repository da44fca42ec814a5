#include "maths/golden.h"

#include <algorithm>

namespace kavics {

// For a ≥ n, a ≤ nφ exactly when a(a − n) ≤ n², because φ is the positive root of x² − x = 1.
// A double only narrows the search.
int64_t floor_times_phi(int64_t n) {
  __extension__ using Wide = unsigned __int128;
  const Wide square = static_cast<Wide>(n) * static_cast<Wide>(n);
  const auto estimate = static_cast<int64_t>(static_cast<double>(n) * kPhi);
  const int64_t doubt = 1 + (n >> 48);
  int64_t low = std::max(estimate - doubt, n);
  int64_t high = estimate + doubt;
  while (low < high) {
    const int64_t middle = high - (high - low) / 2;
    if (static_cast<Wide>(middle) * static_cast<Wide>(middle - n) <= square) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

}  // namespace kavics
