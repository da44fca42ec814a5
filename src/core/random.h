#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace kavics {

// SplitMix64. The standard distributions differ between libraries, and a seed must give the same game
// everywhere. Links rely on this sequence: do not change it.
class Random {
 public:
  // Streams of one seed are independent, so the nth decision needs no replay of the earlier ones.
  explicit Random(uint32_t seed, uint32_t stream = 0) : state_(uint64_t{stream} << 32 | seed) {}

  uint32_t next();
  int below(int count);
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(int percent) { return below(100) < percent; }
  float fraction();

  template <class T>
  T pick(const std::vector<T>& items) {
    return items[below(static_cast<int>(items.size()))];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  uint64_t state_;
};

}  // namespace kavics
