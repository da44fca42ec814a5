#include "games/fibonacci/model/rules.h"

#include <algorithm>
#include <numeric>

namespace kavics::fibonacci {

namespace {

// A table, since the computer asks this of every take from a pile.
int smallest_term(int pebbles, int times) {
  struct Forms {
    std::vector<int> terms{1};
    std::vector<int> smallest{0, 1};
  };
  static std::vector<Forms> all(kMostTimes + 1);
  auto& [terms, smallest] = all[times];
  while (count_of(smallest) <= pebbles) {
    // The next term adds the least one from which the last is in reach.
    const int step = *std::lower_bound(terms.begin(), terms.end(), (terms.back() + times - 1) / times);
    for (int rest = 1; rest < step; ++rest) smallest.push_back(smallest[rest]);
    terms.push_back(terms.back() + step);
    smallest.push_back(terms.back());
  }
  return smallest[pebbles];
}

}  // namespace

std::vector<int> FibonacciRules::moves(Pile pile) {
  std::vector<int> takes(pile.cap);
  std::iota(takes.begin(), takes.end(), 1);
  return takes;
}

Pile FibonacciRules::after(Pile pile, int take) const {
  return {pile.pebbles - take, std::min(times * take, pile.pebbles - take)};
}

bool FibonacciRules::is_lost(Pile pile) const {
  return pile.pebbles == 0 || smallest_term(pile.pebbles, times) > pile.cap;
}

bool FibonacciRules::is_lost_if_last_loses(Pile pile) const {
  return pile.pebbles > 0 && is_lost({pile.pebbles - 1, pile.cap});
}

std::vector<int> FibonacciRules::blocks(int left, Last last) const {
  const int kept = last == Last::loses ? std::min(left, 1) : 0;
  std::vector<int> terms;
  for (left -= kept; left > 0; left -= terms[0]) terms.insert(terms.begin(), smallest_term(left, times));
  terms.insert(terms.begin(), kept, 1);
  return terms;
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
