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

// The rook has no diagonal move, and the king goes one square.
enum class Chessman : uint8_t { queen, rook, king };

bool can_reach(Square from, Square to, Chessman man = Chessman::queen);
std::vector<Square> squares_in_reach(Square at, Chessman man = Chessman::queen);
// "11-15", within the board.
Result<Square> read_start(std::string_view text);

// The queen moves any distance left, down or diagonally down-left, and the game ends at (0, 0).
struct QueenRules {
  using Position = Square;
  using Move = Square;

  Square from;
  Chessman man = Chessman::queen;

  static constexpr bool kNeedsNoSearch = true;

  Square start() const { return from; }
  std::vector<Square> moves(Square at) const { return squares_in_reach(at, man); }
  static Square after(Square /*at*/, Square to) { return to; }
  static bool is_over(Square at) { return at == Square{}; }
  static std::string key(Square at) { return write({std::min(at.x, at.y), std::max(at.x, at.y)}); }
  bool is_lost(Square at) const;
  std::optional<bool> is_lost_if_last_loses(Square at) const;
  int staying_power(Square at) const;
  static std::string write(Square to) { return concat({to.x, "-", to.y}); }
  Result<Square> read(Square at, std::string_view text) const;
};
static_assert(Rules<QueenRules>);

// The moves left when the winner hurries and the loser delays.
int remoteness(Square at);

}  // namespace kavics::queen
