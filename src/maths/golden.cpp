#include "maths/golden.h"

namespace kavics {

// For a ≥ n, a ≤ nφ exactly when a(a − n) ≤ n², because φ is the positive root of x² − x = 1.
int64_t floor_times_phi(int64_t n) {
  __extension__ using Wide = unsigned __int128;
  const Wide square = static_cast<Wide>(n) * static_cast<Wide>(n);
  int64_t low = n;
  int64_t high = 2 * n;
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
