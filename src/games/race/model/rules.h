#pragma once

#include "core/key.h"
#include "impartial/rules.h"

namespace kavics::race {

inline constexpr int kLargestTarget = 100000;
inline constexpr Key kTarget = Key::number("target", Key::Role::rule, 1, kLargestTarget, 100);
// A number to start after, below the target.
inline constexpr Key kSaid = Key::number("said", Key::Role::start, 0, kLargestTarget - 1, 0).quiet();

inline constexpr int kUsualTimes = 3;
inline constexpr Key kTimes = Key::number("times", Key::Role::rule, 2, 9, kUsualTimes).quiet();

// The winning number before `number`: the largest from which it cannot be reached.
inline int rung_below(int number, int times = kUsualTimes) { return (number - 1) / times; }
// The numbers whose speaker wins, from the target downwards.
std::vector<int> ladder(int target, int times = kUsualTimes);

// First wins `first` … `second` − 1, and Second wins from there to `end` − 1.
struct Band {
  int first;
  int second;
  int end;
};
// Rows count from 1.
Band band(int row, int times = kUsualTimes);

// First says 1. After c, the next number is any of c + 1 … times × c, up to the target.
struct RaceRules {
  using Position = int;  // the last number said, or 0
  using Move = int;

  int target = 100;
  int said = 0;
  int times = kUsualTimes;

  int start() const { return said; }
  int highest(int last) const;
  std::vector<int> moves(int last) const;
  static int after(int /*last*/, int number) { return number; }
  bool is_over(int last) const { return last == target; }
  static std::string key(int last) { return concat({last}); }
  bool is_lost(int last) const;
  // It is then the race to the number before the target.
  bool is_lost_if_last_loses(int last) const;
  static int staying_power(int last) { return -last; }
  static std::string write(int number) { return concat({number}); }
  Result<int> read(int last, std::string_view text) const;
};
static_assert(Rules<RaceRules>);

}  // namespace kavics::race
