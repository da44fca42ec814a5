#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kavics::splitting {

// The values pass 255 only at heap 7,250,049, so up to here each fits a byte.
inline constexpr int kLongestTable = 1 << 22;

// G(n) = mex{G(a) ⊕ G(n − a) : a ≠ n − a} for Grundy's game, extended a slice at a time.
class GrundyTable {
 public:
  void reserve(int count) { values_.reserve(count); }
  void extend_to(int count);

  const std::vector<uint8_t>& values() const { return values_; }
  int count() const { return static_cast<int>(values_.size()); }

 private:
  struct Rare {
    int heap;
    uint8_t value;
  };
  using Seen = std::array<uint8_t, 256>;
  static constexpr int kBlock = sizeof(uint64_t);

  void add_block();
  void add_value(Seen& seen, int tried);
  uint8_t least_missing(Seen& seen, int tried);
  void try_rare_parts(Seen& seen, size_t first, size_t end) const;
  // Goes on from place `tried` of `favourites_` until `wanted` is seen, and returns how far it got.
  int try_favourites(Seen& seen, unsigned wanted, int tried);

  std::vector<uint8_t> values_;
  // The small heaps, with those first that have lately given a split of a value that was hard to find.
  std::vector<uint16_t> favourites_;
  std::vector<Rare> rare_;
};

}  // namespace kavics::splitting
