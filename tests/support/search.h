#pragma once

#include <functional>
#include <map>
#include <vector>

namespace kavics::test {

// Who wins a game of which only the moves are known. It shares no code with the product.
template <class Position>
class Search {
 public:
  using Options = std::function<std::vector<Position>(const Position&)>;

  explicit Search(Options options, bool last_loses = false)
      : options_(std::move(options)), last_loses_(last_loses) {}

  std::vector<Position> options(const Position& position) const { return options_(position); }

  // For the player to move.
  bool is_lost(const Position& position) {
    if (const auto found = known_.find(position); found != known_.end()) return found->second;
    const std::vector<Position> all = options_(position);
    bool lost = !all.empty() || !last_loses_;
    for (size_t i = 0; i < all.size() && lost; ++i) lost = !is_lost(all[i]);
    return known_[position] = lost;
  }

 private:
  Options options_;
  bool last_loses_;
  std::map<Position, bool> known_;
};

}  // namespace kavics::test
