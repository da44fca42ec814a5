#include "games/queen/model/sieve.h"

namespace kavics::queen {

Sieve::Sieve(int side, Chessman man, Last last) : man_(man), last_(last) {
  for (int x = 0; x < side; ++x) {
    // Where the last move loses, so does moving to the corner.
    for (int y = x == 0 && last == Last::loses ? 1 : x; y < side; ++y) {
      if (striker({x, y}, count_of(found_))) continue;
      found_.insert(std::ranges::upper_bound(found_, squared_distance({x, y}), {}, squared_distance), {x, y});
    }
  }
}

std::optional<Square> Sieve::striker(Square square, int count) const {
  for (int i = 0; i < count; ++i) {
    for (const Square winning : {found_[i], Square{found_[i].y, found_[i].x}}) {
      if (can_reach(square, winning, man_)) return winning;
    }
  }
  return std::nullopt;
}

}  // namespace kavics::queen
