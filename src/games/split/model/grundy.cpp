#include "games/split/model/grundy.h"

#include <array>
#include <bit>

namespace kavics::splitting {
namespace {

// Very few heaps have a value whose bits above the lowest have even parity. The XOR of two values is
// common exactly when one of them is rare, so the few splits with a rare part give every common option.
bool is_rare(unsigned value) { return std::popcount(value >> 1) % 2 == 0; }

}  // namespace

uint8_t GrundyTable::next_value() const {
  const int n = count();
  const uint8_t* value = values_.data();
  std::array<uint8_t, 256> seen{};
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

  // The least common value that is missing is the answer, unless a smaller rare one is missing too.
  // The other splits are tried only until every such rare value has turned up.
  unsigned least = 0;
  for (int part = 1;; ++least) {
    if (seen[least]) continue;
    if (!is_rare(least)) break;
    for (; 2 * (part + 8) < n && !seen[least]; part += 8) {
      for (int i = 0; i < 8; ++i) seen[value[part + i] ^ value[n - part - i]] = 1;
    }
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
  }
}

}  // namespace kavics::splitting
