#pragma once

#include <algorithm>

#include "games/queen/model/outlook.h"

namespace kavics::queen {

// "11-15", within the board.
Result<Square> read_start(std::string_view text);
// (11, 15), unless rocks rule that out.
Square usual_start(const Movement& movement);
// Why no game can begin there.
Problem check_start(const Movement& movement, Square start);

// A piece goes left and down by its steps, and the game ends where it has no move.
struct QueenRules {
  using Position = Square;
  using Move = Square;

  Square from;
  Movement movement = Movement();

  Square start() const { return from; }
  std::vector<Square> moves(Square at) const { return movement.reach(at); }
  static Square after(Square /*at*/, Square to) { return to; }
  bool is_over(Square at) const { return !movement.can_move(at); }
  std::string key(Square at) const;
  bool is_lost(Square at) const;
  bool is_lost_if_last_loses(Square at) const;
  int staying_power(Square at) const;
  static std::string write(Square to) { return concat({to.x, "-", to.y}); }
  Result<Square> read(Square at, std::string_view text) const;
};
static_assert(Rules<QueenRules>);

}  // namespace kavics::queen
