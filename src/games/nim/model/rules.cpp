#include "games/nim/model/rules.h"

#include <algorithm>
#include <numeric>

namespace kavics::nim {
namespace {

// Where the last take loses: for every position of `heaps` heaps below `base`, whether the player to move
// loses. The heaps are the digits of a position's number in that base, so every move leads to a smaller one.
std::vector<uint8_t> sieve_losses(const Takes& takes, int heaps, int base) {
  int positions = 1;
  for (int heap = 0; heap < heaps; ++heap) positions *= base;
  const std::vector<int> counts = takes.from(base - 1);
  std::vector<uint8_t> is_lost(positions, 1);
  for (int position = 0; position < positions; ++position) {
    if (!is_lost[position]) continue;
    int largest = 0;
    for (int rest = position; rest > 0; rest /= base) largest = std::max(largest, rest % base);
    // With no move left, the other player has taken the last.
    is_lost[position] = largest >= takes.least() ? 1 : 0;
    for (int unit = 1; is_lost[position] && unit < positions; unit *= base) {
      const int room = base - 1 - position / unit % base;
      for (const int count : counts) {
        if (count <= room) is_lost[position + count * unit] = 0;
      }
    }
  }
  return is_lost;
}

// The last table is kept, since a task opens many games of one rule.
bool is_lost_by_table(const Takes& takes, const Heaps& heaps) {
  static std::vector<uint8_t> table;
  static std::vector<int> tabled_takes;
  static int tabled_base = 0;
  const bool is_single = heaps.size() == 1;
  const int base = (is_single ? kLargestHeap : kLargestSearchedHeap) + 1;
  // The squares have no list.
  if (base != tabled_base || takes.list() != tabled_takes) {
    table = sieve_losses(takes, is_single ? 1 : kMostSearchedHeaps, base);
    tabled_takes = takes.list();
    tabled_base = base;
  }
  int position = 0;
  for (const int heap : heaps) position = position * base + heap;
  return table[position] != 0;
}

}  // namespace

int largest_heap(int count, const Takes& takes, Last last) {
  const bool is_searched = last == Last::loses && takes.kind() != Takes::Kind::any && count > 1;
  if (count > (is_searched ? kMostSearchedHeaps : kMostHeaps)) return 0;
  return is_searched ? kLargestSearchedHeap : kLargestHeap;
}

Result<Heaps> read_heaps(std::string_view text, const Takes& takes, Last last) {
  const auto numbers = parse_counts(text);
  if (!numbers || std::count(numbers->begin(), numbers->end(), 0) > 0)
    return Phrase("nim.bad_heaps", {{"value", excerpt(text)}});
  const int64_t largest = *std::max_element(numbers->begin(), numbers->end());
  if (largest > largest_heap(count_of(*numbers), {}, Last::wins))
    return Phrase("nim.too_large",
                  {{"value", excerpt(text)}, {"heaps", kMostHeaps}, {"limit", kLargestHeap}});
  if (largest > largest_heap(count_of(*numbers), takes, last)) {
    return Phrase("nim.too_large_to_search", {{"value", text},
                                              {"limit", kLargestHeap},
                                              {"heaps", kMostSearchedHeaps},
                                              {"each", kLargestSearchedHeap}});
  }
  return Heaps(numbers->begin(), numbers->end());
}

NimRules::NimRules(Heaps heaps, Takes takes)
    : heaps_(std::move(heaps)),
      takes_(std::move(takes)),
      values_(takes_.values(*std::max_element(heaps_.begin(), heaps_.end()) + 1)) {}

Heaps NimRules::start() const {
  Heaps sorted = heaps_;
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

std::vector<Take> NimRules::moves(const Heaps& heaps) const {
  std::vector<Take> all;
  int before = 0;
  for (const int heap : heaps) {
    if (std::exchange(before, heap) == heap) continue;
    for (const int count : takes_.from(heap)) all.push_back({heap, count});
  }
  return all;
}

Heaps NimRules::after(Heaps heaps, Take take) {
  auto place = std::find(heaps.begin(), heaps.end(), take.heap);
  for (*place -= take.count; place != heaps.begin() && place[-1] > place[0]; --place)
    std::swap(place[-1], place[0]);
  return heaps;
}

std::string NimRules::key(const Heaps& heaps) const {
  std::string text;
  for (const int heap : heaps) {
    if (heap >= takes_.least()) append_count(text, heap);
  }
  return text;
}

int NimRules::value_of(const Heaps& heaps) const {
  int value = 0;
  for (const int heap : heaps) value ^= values_[heap];
  return value;
}

bool NimRules::is_lost_if_last_loses(const Heaps& heaps) const {
  if (takes_.kind() != Takes::Kind::any) return is_lost_by_table(takes_, heaps);
  return value_of(heaps) == (heaps.back() <= 1 ? 1 : 0);
}

bool NimRules::is_paired(const Heaps& heaps) const {
  return std::ranges::all_of(
      heaps, [&](int heap) { return heap < takes_.least() || std::ranges::count(heaps, heap) % 2 == 0; });
}

int NimRules::staying_power(const Heaps& heaps) { return std::accumulate(heaps.begin(), heaps.end(), 0); }

Result<Take> NimRules::read(const Heaps& heaps, std::string_view text) const {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->size() < 2 || numbers->size() > 3)
    return Phrase("nim.bad_move", {{"move", excerpt(text)}});
  const int64_t heap = (*numbers)[0];
  const int64_t count = (*numbers)[1];
  if (heap == 0 || std::find(heaps.begin(), heaps.end(), heap) == heaps.end())
    return Phrase("nim.no_heap", {{"move", excerpt(text)}, {"heap", heap}});
  if (count < 1 || count > heap) return Phrase("nim.not_there", {{"move", excerpt(text)}, {"heap", heap}});
  if (!takes_.allows(static_cast<int>(count)))
    return Phrase("nim.not_allowed", {{"move", excerpt(text)}, {"number", count}});
  const int64_t which = numbers->size() == 3 ? numbers->back() : 1;
  if (which < 1 || which > std::count(heaps.begin(), heaps.end(), heap))
    return Phrase("nim.bad_move", {{"move", excerpt(text)}});
  return Take{static_cast<int>(heap), static_cast<int>(count), static_cast<int>(which)};
}

}  // namespace kavics::nim
