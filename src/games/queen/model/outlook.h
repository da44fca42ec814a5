#pragma once

#include "games/queen/model/movement.h"
#include "impartial/rules.h"

namespace kavics::queen {

// How the game goes from each square whose coordinates are both below `side`.
class Outlook {
 public:
  Outlook() = default;
  Outlook(const Movement& movement, Last last, int side);

  int side() const { return side_; }
  // The moves left when the winner hurries and the loser delays. Where the last move loses, it counts one
  // more, so that it is always even where the player to move loses.
  int remoteness(Square at) const { return remoteness_[at.y * side_ + at.x]; }
  // Whether whoever moves there can win. A rock is not winning.
  bool is_winning(Square at) const { return remoteness(at) % 2 == 0; }

 private:
  int side_ = 0;
  std::vector<int16_t> remoteness_;
};

}  // namespace kavics::queen
