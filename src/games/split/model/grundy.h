#pragma once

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
  uint8_t next_value() const;

  std::vector<uint8_t> values_;
  std::vector<int> rare_heaps_;
  std::vector<uint8_t> rare_values_;
};

}  // namespace kavics::splitting
