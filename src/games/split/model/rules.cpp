#include "games/split/model/rules.h"

#include <algorithm>
#include <numeric>

#include "games/split/model/grundy.h"
#include "games/split/model/last_loses.h"

namespace kavics::splitting {
namespace {

void change(Heaps& heaps, int size, int by) {
  auto lot = std::ranges::find_if(heaps, [size](Lot each) { return each.size <= size; });
  if (lot == heaps.end() || lot->size != size) lot = heaps.insert(lot, {size});
  lot->count += by;
  if (lot->count == 0) heaps.erase(lot);
}

GrundyTable table_for_play() {
  GrundyTable table;
  table.extend_to(kMostPebbles + 1);
  return table;
}

}  // namespace

Heaps heaps_of(const std::vector<int>& sizes) {
  Heaps heaps;
  for (const int size : sizes) change(heaps, size, 1);
  return heaps;
}

int total_of(const std::vector<int>& sizes) { return std::accumulate(sizes.begin(), sizes.end(), 0); }

Result<std::vector<int>> read_sizes(std::string_view text) {
  const auto numbers = parse_counts(text);
  if (!numbers || std::count(numbers->begin(), numbers->end(), 0) > 0) {
    return Phrase("split.bad_heaps", {{"value", excerpt(text)}});
  }
  std::vector<int> sizes;
  int room = kMostPebbles;
  for (const int64_t size : *numbers) {
    if (size > room) return Phrase("split.too_many", {{"value", excerpt(text)}, {"limit", kMostPebbles}});
    sizes.push_back(static_cast<int>(size));
    room -= sizes.back();
  }
  return sizes;
}

int grundy_value(int heap) {
  static const GrundyTable table = table_for_play();
  return table.values()[heap];
}

int SplitRules::value_of(const Heaps& heaps) const {
  int value = 0;
  for (const Lot& lot : heaps) value ^= lot.count % 2 * value_of(lot.size);
  return value;
}

std::vector<Cut> SplitRules::moves(const Heaps& heaps) const {
  std::vector<Cut> cuts;
  for (const Lot& lot : heaps) {
    for (int smaller = 1; smaller <= most_of(lot.size); ++smaller) cuts.push_back({lot.size, smaller});
  }
  return cuts;
}

Heaps SplitRules::after(Heaps heaps, Cut cut) {
  change(heaps, cut.heap, -1);
  change(heaps, cut.smaller, 1);
  change(heaps, cut.larger(), 1);
  return heaps;
}

std::string SplitRules::key(const Heaps& heaps) const {
  std::string text;
  for (const Lot& lot : heaps) {
    if (most_of(lot.size) == 0) break;
    append_count(text, lot.size);
    append_count(text, lot.count);
  }
  return text;
}

// With equal parts the number of cuts is fixed.
bool SplitRules::is_lost_if_last_loses(const Heaps& heaps) const {
  return equal ? value_of(heaps) != 0 : is_lost_by_search(heaps);
}

bool SplitRules::is_paired(const Heaps& heaps) const {
  return std::ranges::all_of(heaps, [this](Lot lot) { return lot.count % 2 == 0 || most_of(lot.size) == 0; });
}

// The most moves that the heaps could last.
int SplitRules::staying_power(const Heaps& heaps) const {
  int moves = 0;
  for (const Lot& lot : heaps) moves += lot.count * std::max(lot.size - (equal ? 1 : 2), 0);
  return moves;
}

Result<Cut> SplitRules::read(const Heaps& heaps, std::string_view text) const {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->size() != 2) return Phrase("split.bad_move", {{"move", excerpt(text)}});
  const int64_t heap = (*numbers)[0];
  const int64_t part = (*numbers)[1];
  if (std::none_of(heaps.begin(), heaps.end(), [heap](Lot lot) { return lot.size == heap; })) {
    return Phrase("split.no_heap", {{"move", excerpt(text)}, {"heap", heap}});
  }
  if (part < 1 || part >= heap) return Phrase("split.empty_part", {{"move", excerpt(text)}});
  if (!equal && 2 * part == heap)
    return Phrase("split.equal_parts", {{"move", excerpt(text)}, {"part", part}});
  return Cut{static_cast<int>(heap), static_cast<int>(std::min(part, heap - part))};
}

}  // namespace kavics::splitting
