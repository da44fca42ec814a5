#include "games/triangle/model/sheets.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"

namespace kavics::triangle {
namespace {

bool is_of_sort(Sides sides, Sort sort, int index) {
  std::ranges::sort(sides);
  const auto [a, b, c] = sides;
  // Tall and wide enough to see the three bisectors apart.
  if ((a + b) * 100 < c * 112 || a * 5 < c * 2) return false;
  // How much more the fold between the long sides leaves than that between the short ones.
  const double lead = kept(sides, 0) - kept(sides, 2);
  if (sort == Sort::twins) return (a == b || b == c) && std::abs(lead) > 0.06;
  if (a == b || b == c) return false;
  if (sort == Sort::plain) return (lead > 0.04 && b - a < c - b) || (lead < -0.04 && b - a > c - b);
  // Now and then the differences are right, so that the long sides are no safe bet.
  return b - a < c - b && (index % 3 == 1 ? lead > 0.008 && lead < 0.04 : lead < -0.008);
}

}  // namespace

Sides sheet_to_fold(Sort sort, uint32_t seed, int index) {
  const int longest_side = sort == Sort::tricky ? 30 : 14;
  Random random(seed, index);
  Sides sides{};
  do {
    for (Length& side : sides) side = random.between(2, longest_side) * kUnit;
  } while (!is_of_sort(sides, sort, index));
  return sides;
}

Sides fibonacci_sheet(int step) {
  int small = 1;
  int large = 1;
  for (int i = 0; i < step; ++i) {
    small += large;
    large += small;
  }
  return whole_sides(small * small, small * large, large * large);
}

}  // namespace kavics::triangle
