#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/lists.h"
#include "core/phrase.h"

namespace kavics::coins {

inline constexpr int kFewestCoins = 2;
inline constexpr int kMostCoins = 8;

// One bit a corner, clockwise from the highest bit, so that it reads as its text does. As a position 1 is
// tails; as a flip 1 is a corner to turn over.
using Coins = int;

enum class Goal : uint8_t { same, heads };
inline constexpr std::string_view kGoalWords[] = {"same", "heads"};

struct Table {
  int n = 4;
  Goal goal = Goal::same;

  Coins all() const { return (1 << n) - 1; }
  Coins corner(int index) const { return 1 << (n - 1 - index); }
  // The indices of the corners that are set.
  std::vector<int> corners_in(Coins coins) const;
  Coins turned(Coins coins, int steps_clockwise) const;
  bool is_won(Coins coins) const { return coins == 0 || (goal == Goal::same && coins == all()); }
  // The least of the positions that a blindfolded player cannot tell apart and need not: its turns, and
  // for "all alike" also those with heads and tails swapped.
  Coins pattern_of(Coins coins) const;
  // The patterns, won or not, that a flip can make of the coins after any turn.
  std::vector<Coins> outcomes(Coins coins, Coins flip) const;

  std::string write(Coins coins) const;
  std::optional<Coins> read(std::string_view text) const;
  Result<Coins> read_flip(std::string_view text) const;
  Result<int> read_turn(std::string_view text) const;

  bool operator==(const Table&) const = default;
};

// A whole game with nothing hidden. Flips and turns alternate, a flip first.
struct Story {
  Coins start = 0;
  std::vector<int> moves;

  static bool is_flip(int index) { return index % 2 == 0; }
  Coins after(const Table& table, int count) const;
  Coins end(const Table& table) const { return after(table, count_of(moves)); }
  std::vector<Coins> flips() const;
};

}  // namespace kavics::coins
