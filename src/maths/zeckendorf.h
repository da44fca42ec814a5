#pragma once

#include <vector>

namespace kavics {

// 1, 2, 3, 5, 8 and so on, up to and including `limit`.
std::vector<int> fibonacci_numbers(int limit);
// The one way to write n as a sum of those with no two neighbours, largest first.
std::vector<int> zeckendorf(int n);
// Its last term, for n ≥ 1.
int smallest_zeckendorf_term(int n);

}  // namespace kavics
