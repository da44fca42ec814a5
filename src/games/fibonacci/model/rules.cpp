#include "games/fibonacci/model/rules.h"

#include <algorithm>
#include <numeric>

#include "maths/zeckendorf.h"

namespace kavics::fibonacci {

std::vector<int> FibonacciRules::moves(Pile pile) {
  std::vector<int> takes(pile.cap);
  std::iota(takes.begin(), takes.end(), 1);
  return takes;
}

Pile FibonacciRules::after(Pile pile, int take) {
  return {pile.pebbles - take, std::min(2 * take, pile.pebbles - take)};
}

bool FibonacciRules::is_lost(Pile pile) {
  return pile.pebbles == 0 || smallest_zeckendorf_term(pile.pebbles) > pile.cap;
}

Result<int> FibonacciRules::read(Pile pile, std::string_view text) {
  const auto take = parse_count(text);
  if (take && *take >= 1 && *take <= pile.cap) return static_cast<int>(*take);
  return Phrase("fibonacci.illegal", {{"move", excerpt(text)}, {"count", pile.cap}});
}

// A move raises a cap c by an even number, to at most 3c, and the last pebble brings it to a known value.
// So the caps to leave are found backwards from that: each is the largest that cannot reach the next.
bool is_lost_by_total(Pile pile) {
  int to_leave = pile.cap + 2 * pile.pebbles;
  while (to_leave > pile.cap) {
    to_leave = (to_leave - 1) / 3;
    to_leave -= (to_leave - pile.cap) & 1;
  }
  return to_leave == pile.cap;
}

}  // namespace kavics::fibonacci
