#include "games/queen/model/sieve.h"

namespace kavics::queen {

Sieve::Sieve(int side) {
  for (int x = 0; x < side; ++x) {
    for (int y = x; y < side; ++y) {
      if (!striker({x, y}, count_of(found_))) found_.push_back({x, y});
    }
  }
}

std::optional<Square> Sieve::striker(Square square, int count) const {
  for (int i = 0; i < count; ++i) {
    for (const Square winning : {found_[i], Square{found_[i].y, found_[i].x}}) {
      if (can_reach(square, winning)) return winning;
    }
  }
  return std::nullopt;
}

}  // namespace kavics::queen
