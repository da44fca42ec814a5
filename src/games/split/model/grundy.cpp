#include "games/split/model/grundy.h"

#include <bit>
#include <utility>

namespace kavics::splitting {
namespace {

// Very few heaps have a value whose bits above the lowest have even parity. The XOR of two values is
// common exactly when one of them is rare, so the few splits with a rare part give every common option.
bool is_rare(unsigned value) { return std::popcount(value >> 1) % 2 == 0; }

constexpr int kFavourites = 20000;
// A value that turns up among this many splits was easy to find.
constexpr int kEasy = 400;

}  // namespace

void GrundyTable::try_rare_parts(Seen& seen) const {
  const int n = count();
  const uint8_t* value = values_.data();
  const int* rare_heap = rare_heaps_.data();
  const uint8_t* rare_value = rare_values_.data();
  const int rare_count = static_cast<int>(rare_heaps_.size());
  int rare = 0;
  // Past twice the last rare heap, no split can be into equal parts.
  if (rare_count > 0 && n > 2 * rare_heaps_.back()) {
    for (; rare + 8 <= rare_count; rare += 8) {
      for (int i = rare; i < rare + 8; ++i) seen[rare_value[i] ^ value[n - rare_heap[i]]] = 1;
    }
  }
  for (; rare < rare_count; ++rare) {
    if (2 * rare_heap[rare] != n) seen[rare_value[rare] ^ value[n - rare_heap[rare]]] = 1;
  }
}

int GrundyTable::try_favourites(Seen& seen, unsigned wanted, int tried) {
  const int n = count();
  const uint8_t* value = values_.data();
  uint16_t* part = favourites_.data();
  for (const int end = static_cast<int>(favourites_.size()); tried < end; ++tried) {
    const unsigned found = value[part[tried]] ^ value[n - part[tried]];
    seen[found] = 1;
    if (found != wanted) continue;
    // The same few parts keep giving the hard values. Moving them forward makes the search five times
    // shorter.
    if (tried > kEasy) std::swap(part[tried], part[n % tried]);
    return tried + 1;
  }
  return tried;
}

uint8_t GrundyTable::next_value() {
  const int n = count();
  const uint8_t* value = values_.data();
  Seen seen{};
  try_rare_parts(seen);

  // The least common value that is missing is the answer, unless a smaller rare one is missing too.
  // The other splits are tried only until every such rare value has turned up.
  unsigned least = 0;
  for (int part = 1, tried = 0;; ++least) {
    if (seen[least]) continue;
    if (!is_rare(least)) break;
    tried = try_favourites(seen, least, tried);
    for (; 2 * part < n && !seen[least]; ++part) seen[value[part] ^ value[n - part]] = 1;
    if (!seen[least]) break;
  }
  return static_cast<uint8_t>(least);
}

void GrundyTable::extend_to(int wanted) {
  while (count() < wanted) {
    const uint8_t value = next_value();
    if (is_rare(value) && count() > 0) {
      rare_heaps_.push_back(count());
      rare_values_.push_back(value);
    }
    values_.push_back(value);
    // Only parts under half of the heap, so that no split is into equal ones.
    const int next_part = static_cast<int>(favourites_.size()) + 1;
    if (next_part <= kFavourites && 2 * next_part < count()) favourites_.push_back(next_part);
  }
}

}  // namespace kavics::splitting
