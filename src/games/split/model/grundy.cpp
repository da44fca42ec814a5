#include "games/split/model/grundy.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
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

void GrundyTable::try_rare_parts(Seen& seen, size_t first, size_t end) const {
  const int n = count();
  for (; first < end; ++first) {
    const auto [heap, value] = rare_[first];
    if (2 * heap != n) seen[value ^ values_[n - heap]] = 1;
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

uint8_t GrundyTable::least_missing(Seen& seen, int tried) {
  const int n = count();
  const uint8_t* value = values_.data();
  // The least common value that is missing is the answer, unless a smaller rare one is missing too.
  // The other splits are tried only until every such rare value has turned up.
  unsigned least = 0;
  for (int part = 1;; ++least) {
    if (seen[least]) continue;
    if (!is_rare(least)) break;
    tried = try_favourites(seen, least, tried);
    for (; 2 * part < n && !seen[least]; ++part) seen[value[part] ^ value[n - part]] = 1;
    if (!seen[least]) break;
  }
  return static_cast<uint8_t>(least);
}

void GrundyTable::add_value(Seen& seen, int tried) {
  const uint8_t value = least_missing(seen, tried);
  if (is_rare(value) && count() > 0) rare_.push_back({count(), value});
  values_.push_back(value);
  // Only parts that add_block can try.
  const int next_part = static_cast<int>(favourites_.size()) + kBlock;
  if (next_part <= kFavourites && 2 * next_part < count()) favourites_.push_back(next_part);
}

// Taking one part from each of eight heaps in a row leaves eight heaps in a row, whose values are one load.
// That serves unless one of those is still unknown, or is the part itself.
void GrundyTable::add_block() {
  static_assert(std::endian::native == std::endian::little);
  const int n = count();
  size_t first = 0;
  size_t end = rare_.size();
  while (first < end && rare_[first].heap < kBlock) ++first;
  while (first < end && 2 * rare_[end - 1].heap >= n) --end;

  std::array<Seen, kBlock> seen{};
  const uint8_t* next = values_.data() + n;
  const auto try_part = [&](int part, uint8_t value) {
    uint64_t options = 0;
    std::memcpy(&options, next - part, sizeof options);
    options ^= value * uint64_t{0x0101010101010101};
    for (int i = 0; i < kBlock; ++i) seen[i][(options >> 8 * i) & 255] = 1;
  };
  for (const auto [heap, value] : std::span(rare_).subspan(first, end - first)) try_part(heap, value);
  const int tried = std::min<int>(kEasy, favourites_.size());
  for (const int part : std::span(favourites_).first(tried)) try_part(part, values_[part]);
  for (Seen& each : seen) {
    try_rare_parts(each, 0, first);
    try_rare_parts(each, end, rare_.size());
    add_value(each, tried);
  }
}

void GrundyTable::extend_to(int wanted) {
  while (count() + kBlock <= wanted) add_block();
  while (count() < wanted) {
    Seen seen{};
    try_rare_parts(seen, 0, rare_.size());
    add_value(seen, 0);
  }
}

}  // namespace kavics::splitting
