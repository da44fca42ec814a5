#include "maths/zeckendorf.h"

#include <utility>

namespace kavics {
namespace {

// Calls `take` with each term, always the largest that fits. Returns the last.
template <class Take>
int take_greedily(int n, Take take) {
  int term = 1;
  int next = 2;
  while (next <= n) term = std::exchange(next, term + next);
  for (;; next = std::exchange(term, next - term)) {
    if (term > n) continue;
    take(term);
    n -= term;
    if (n == 0) return term;
  }
}

}  // namespace

std::vector<int> fibonacci_numbers(int limit) {
  std::vector<int> numbers;
  for (int term = 1, next = 2; term <= limit; term = std::exchange(next, term + next))
    numbers.push_back(term);
  return numbers;
}

std::vector<int> zeckendorf(int n) {
  std::vector<int> terms;
  if (n > 0) take_greedily(n, [&terms](int term) { terms.push_back(term); });
  return terms;
}

int smallest_zeckendorf_term(int n) {
  return take_greedily(n, [](int) {});
}

}  // namespace kavics
