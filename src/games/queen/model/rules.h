#pragma once

#include <algorithm>

#include "impartial/rules.h"

namespace kavics::queen {

inline constexpr int kLargestCoordinate = 99;

struct Square {
  int x = 0;
  int y = 0;

  bool operator==(const Square&) const = default;
};

// A square that one wins by moving to: (⌊nφ⌋, ⌊nφ²⌋) or its mirror image.
bool is_winning(int64_t x, int64_t y);
bool can_reach(Square from, Square to);
// "11-15", within the board.
Result<Square> read_start(std::string_view text);

// The queen moves any distance left, down or diagonally down-left, and whoever reaches (0, 0) wins.
struct QueenRules {
  using Position = Square;
  using Move = Square;

  Square from;

  Square start() const { return from; }
  static std::vector<Square> moves(Square at);
  static Square after(Square /*at*/, Square to) { return to; }
  static bool is_over(Square at) { return at == Square{}; }
  static std::string key(Square at) { return write({std::min(at.x, at.y), std::max(at.x, at.y)}); }
  static bool is_lost(Square at) { return is_winning(at.x, at.y); }
  static int staying_power(Square at);
  static std::string write(Square to) { return concat({to.x, "-", to.y}); }
  static Result<Square> read(Square at, std::string_view text);
};
static_assert(Rules<QueenRules>);

// The moves left when the winner hurries and the loser delays.
int remoteness(Square at);

}  // namespace kavics::queen
