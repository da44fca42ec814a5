#pragma once

#include "games/queen/model/rules.h"

namespace kavics::queen {

// The square of a square's distance from the corner.
inline int squared_distance(Square square) { return square.x * square.x + square.y * square.y; }

// The winning squares as a pupil finds them, with no formula: each strikes out the squares that can reach
// it, and the nearest square left is the next.
class Sieve {
 public:
  explicit Sieve(int side, Chessman man = Chessman::queen, Last last = Last::wins);

  Chessman man() const { return man_; }
  Last last() const { return last_; }
  // Those on or above the diagonal, nearest first; each stands for its mirror image too.
  const std::vector<Square>& found() const { return found_; }
  // A square among the first `count` found, or a mirror image of one, that can be reached from `square`.
  std::optional<Square> striker(Square square, int count) const;

 private:
  Chessman man_;
  Last last_;
  std::vector<Square> found_;
};

}  // namespace kavics::queen
