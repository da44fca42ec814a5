#include "games/split/model/last_loses.h"

#include <cstdint>

namespace kavics::splitting {
namespace {

constexpr int kSmallestToCut = 3;

// Every position has a number, which is its place in a table of those that have been settled. A search stops
// at the first cut that wins, so most positions are never met.
class Search {
 public:
  Search() {
    for (int room = 0; room <= kMostSearchedPebbles; ++room) {
      for (int most = 0; most <= kMostSearchedPebbles; ++most) {
        positions_[room][most] = most < kSmallestToCut ? 1
                                 : most > room         ? positions_[room][most - 1]
                                               : positions_[room][most - 1] + positions_[room - most][most];
      }
    }
    findings_.resize(positions_[kMostSearchedPebbles][kMostSearchedPebbles]);
  }

  bool is_lost(const Heaps& heaps) {
    for (const Lot& lot : heaps) counts_[lot.size] = lot.count;
    const bool lost = is_lost_now(heaps.front().size);
    for (const Lot& lot : heaps) counts_[lot.size] = 0;
    return lost;
  }

 private:
  enum class Finding : uint8_t { none, won, lost };

  // Those with a smaller largest heap come first, and so on for the rest.
  int number(int largest) const {
    int before = 0;
    int room = kMostSearchedPebbles;
    for (int size = largest; size >= kSmallestToCut; --size) {
      for (int copy = 0; copy < counts_[size]; ++copy, room -= size) before += positions_[room][size - 1];
    }
    return before;
  }

  bool is_lost_now(int largest) {
    const int place = number(largest);
    // With no cut left, the other player has made the last.
    if (place == 0) return false;
    if (findings_[place] == Finding::none) findings_[place] = can_win(largest) ? Finding::won : Finding::lost;
    return findings_[place] == Finding::lost;
  }

  bool can_win(int largest) {
    while (counts_[largest] == 0) --largest;
    for (int heap = kSmallestToCut; heap <= largest; ++heap) {
      for (int part = 1; counts_[heap] > 0 && 2 * part < heap; ++part) {
        change(heap, part, 1);
        const bool wins = is_lost_now(largest);
        change(heap, part, -1);
        if (wins) return true;
      }
    }
    return false;
  }

  // Makes a cut, or with -1 takes it back.
  void change(int heap, int part, int cuts) {
    counts_[heap] -= cuts;
    counts_[part] += cuts;
    counts_[heap - part] += cuts;
  }

  // How many positions have at most so many pebbles, in heaps that can be cut and have at most that size.
  int positions_[kMostSearchedPebbles + 1][kMostSearchedPebbles + 1] = {};
  // The position in hand: how many heaps there are of each size.
  int counts_[kMostSearchedPebbles + 1] = {};
  std::vector<Finding> findings_;
};

}  // namespace

bool is_lost_by_search(const Heaps& heaps) {
  static Search search;
  return search.is_lost(heaps);
}

}  // namespace kavics::splitting
