#include "games/queen/model/sieve.h"

namespace kavics::queen {

Sieve::Sieve(int side, Movement movement, Last last) : movement_(std::move(movement)), last_(last) {
  const Outlook outlook(movement_, last, side);
  for (int x = 0; x < side; ++x) {
    for (int y = movement_.is_symmetric() ? x : 0; y < side; ++y) {
      if (!outlook.is_winning({x, y})) continue;
      found_.insert(std::ranges::upper_bound(found_, squared_distance({x, y}), {}, squared_distance), {x, y});
    }
  }
  const auto is_end = [this](Square square) { return movement_.is_goal(square); };
  const auto ends = std::stable_partition(found_.begin(), found_.end(), is_end) - found_.begin();
  given_ = std::max(static_cast<int>(ends), 1);
}

Square Sieve::listed(Square square) const {
  return movement_.is_symmetric() && square.x > square.y ? Square{square.y, square.x} : square;
}

std::vector<Square> Sieve::images(int index) const {
  const Square square = found_[index];
  if (!movement_.is_symmetric() || square.x == square.y) return {square};
  return {square, {square.y, square.x}};
}

std::optional<Square> Sieve::striker(Square square, int count) const {
  for (int i = 0; i < count; ++i) {
    for (const Square winning : images(i)) {
      if (movement_.can_reach(square, winning)) return winning;
    }
  }
  return std::nullopt;
}

}  // namespace kavics::queen
