#pragma once

#include "impartial/rules.h"

namespace kavics::splitting {

inline constexpr int kMostPebbles = 2000;
// Where the last cut loses, values do not apply and positions are searched.
inline constexpr int kMostSearchedPebbles = 50;

// Heaps of one size.
struct Lot {
  int size = 0;
  int count = 0;
};
// Largest first.
using Heaps = std::vector<Lot>;

struct Cut {
  int heap = 0;
  int smaller = 0;

  int larger() const { return heap - smaller; }
};

Heaps heaps_of(const std::vector<int>& sizes);
int total_of(const std::vector<int>& sizes);
// "13" or "5-8", within the limit.
Result<std::vector<int>> read_sizes(std::string_view text);
// Of one heap in Grundy's game, up to kMostPebbles.
int grundy_value(int heap);

// A move splits one heap in two. With equal parts forbidden this is Grundy's game.
struct SplitRules {
  using Position = Heaps;
  using Move = Cut;

  std::vector<int> sizes;
  bool equal = false;

  Heaps start() const { return heaps_of(sizes); }
  // The largest smaller part; 0 for a heap that cannot be split.
  int most_of(int heap) const { return equal ? heap / 2 : (heap - 1) / 2; }
  int value_of(int heap) const { return equal ? (heap - 1) % 2 : grundy_value(heap); }
  int value_of(const Heaps& heaps) const;

  std::vector<Cut> moves(const Heaps& heaps) const;
  static Heaps after(Heaps heaps, Cut cut);
  bool is_over(const Heaps& heaps) const { return most_of(heaps.front().size) == 0; }
  // Without the heaps that can no longer be split.
  std::string key(const Heaps& heaps) const;
  bool is_lost_if_last_loses(const Heaps& heaps) const;
  bool is_paired(const Heaps& heaps) const;
  int staying_power(const Heaps& heaps) const;
  static std::string write(Cut cut) { return concat({cut.heap, "-", cut.smaller}); }
  Result<Cut> read(const Heaps& heaps, std::string_view text) const;
};
static_assert(Rules<SplitRules>);

}  // namespace kavics::splitting
