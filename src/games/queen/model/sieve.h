#pragma once

#include "games/queen/model/rules.h"

namespace kavics::queen {

// The winning squares as a pupil finds them, with no formula: each strikes out its row, column and
// diagonal, and the nearest square left is the next.
class Sieve {
 public:
  explicit Sieve(int side);

  // Those above the diagonal, in order; each stands for its mirror image too.
  const std::vector<Square>& found() const { return found_; }
  // A square among the first `count` found, or a mirror image of one, that can be reached from `square`.
  std::optional<Square> striker(Square square, int count) const;

 private:
  std::vector<Square> found_;
};

}  // namespace kavics::queen
