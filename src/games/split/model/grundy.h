#pragma once

#include <array>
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
  using Seen = std::array<uint8_t, 256>;

  uint8_t next_value();
  void try_rare_parts(Seen& seen) const;
  // Goes on from place `tried` of `favourites_` until `wanted` is seen, and returns how far it got.
  int try_favourites(Seen& seen, unsigned wanted, int tried);

  std::vector<uint8_t> values_;
  // The small heaps, with those first that have lately given a split of a value that was hard to find.
  std::vector<uint16_t> favourites_;
  std::vector<int> rare_heaps_;
  std::vector<uint8_t> rare_values_;
};

}  // namespace kavics::splitting
