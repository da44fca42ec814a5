#pragma once

#include "impartial/rules.h"

namespace kavics::fibonacci {

inline constexpr int kSmallestPile = 2;
inline constexpr int kLargestPile = 100000;
inline constexpr int kMostTimes = 9;

struct Pile {
  int pebbles = 0;
  int cap = 0;  // never more than the pebbles

  static Pile opening(int pebbles) { return {pebbles, pebbles - 1}; }
};

// First takes any number but not all; after that, at most `times` the last take.
struct FibonacciRules {
  using Position = Pile;
  using Move = int;

  int pebbles = 50;
  // 0 for all but one.
  int first_cap = 0;
  int times = 2;

  Pile start() const { return first_cap > 0 ? Pile{pebbles, first_cap} : Pile::opening(pebbles); }
  static std::vector<int> moves(Pile pile);
  Pile after(Pile pile, int take) const;
  static bool is_over(Pile pile) { return pile.pebbles == 0; }
  static std::string key(Pile pile) { return concat({pile.pebbles, "/", pile.cap}); }
  // The mover wins exactly when the smallest term of the pile's form is within the cap. The form is greedy,
  // in the piles that Second wins and 1; for twice the last take it is Zeckendorf's (Schwenk, 1970).
  bool is_lost(Pile pile) const;
  // It is then the game for the last pebble but one.
  bool is_lost_if_last_loses(Pile pile) const;
  // That form, largest term first. Where the last pebble loses, it is a block of its own before the others.
  std::vector<int> blocks(int left, Last last) const;
  static int staying_power(Pile pile) { return pile.pebbles; }
  static std::string write(int take) { return concat({take}); }
  static Result<int> read(Pile pile, std::string_view text);
};
static_assert(Rules<FibonacciRules>);

// The same question when the cap is twice the total taken, so that a take adds twice itself to it.
bool is_lost_by_total(Pile pile);

}  // namespace kavics::fibonacci
