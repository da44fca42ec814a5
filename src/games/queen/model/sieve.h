#pragma once

#include "games/queen/model/rules.h"

namespace kavics::queen {

// The square of a square's distance from the corner.
inline int squared_distance(Square square) { return square.x * square.x + square.y * square.y; }

// The winning squares as a pupil finds them, with no formula: each strikes out the squares that can reach
// it, and the nearest square left is the next.
class Sieve {
 public:
  explicit Sieve(int side, Movement movement = Movement(), Last last = Last::wins);

  const Movement& movement() const { return movement_; }
  Last last() const { return last_; }
  // The first squares of found(): those that show a star from the start, or else only the nearest.
  int given() const { return given_; }
  // After those, nearest first. Under a symmetric rule each is on or above the diagonal, and stands for its
  // mirror image too.
  const std::vector<Square>& found() const { return found_; }
  // The square that stands for this one in found().
  Square listed(Square square) const;
  // All that the found square of that index stands for.
  std::vector<Square> images(int index) const;
  // A square among the first `count` found, or an image of one, that can be reached from `square`.
  std::optional<Square> striker(Square square, int count) const;

 private:
  Movement movement_;
  Last last_;
  std::vector<Square> found_;
  int given_ = 0;
};

}  // namespace kavics::queen
