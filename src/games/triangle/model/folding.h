#pragma once

#include "core/players.h"
#include "games/triangle/model/fold.h"

namespace kavics::triangle {

// The designer wins by keeping this much.
inline constexpr double kGoal = 0.6;

// In thousandths, the most that a sheet can keep.
inline constexpr int kHighestGoal = 618;
// Unlike the default sheet, this one leaves the winning shape to be found.
inline Sides fresh_sides() { return whole_sides(4, 5, 6); }
// What a link without sides stands for.
inline Sides default_sides() { return whole_sides(4, 6, 9); }

// How a sheet that has been folded stands.
enum class Standing : uint8_t {
  could_be_less,  // another fold leaves less
  short_of_goal,
  go_further,  // it wins, and keeps less than 0.618
  go_closer,   // it keeps 0.618 or more, and still less than the limit
};

// First designs a sheet and hands it in; Second, the office, folds it.
struct Folding {
  Sides sides{};
  bool handed_in = false;
  std::optional<int> fold;

  // a, b or c. A sheet that is folded has been handed in.
  Problem play(std::string_view move);
  // After the fold.
  double share() const { return kept(sides, fold.value_or(0)); }
  Standing standing() const;
  Side winner() const { return share() >= kGoal ? Side::first : Side::second; }
};

// The computer's design: exactly one fold leaves less than kGoal. A stronger opponent hides it better.
Sides design(Opponent opponent, uint32_t seed);

}  // namespace kavics::triangle
