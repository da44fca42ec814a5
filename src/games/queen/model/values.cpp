#include "games/queen/model/values.h"

#include <array>
#include <bit>

namespace kavics::queen {
namespace {

// A square has fewer than three sides' worth of moves, so its value is smaller than that.
using Seen = std::array<uint64_t, 3 * kValueMapSide / 64>;

std::vector<uint16_t> compute_values() {
  std::vector<uint16_t> values;
  std::vector<Seen> lines(4 * kValueMapSide);
  for (int y = 0; y < kValueMapSide; ++y) {
    for (int x = 0; x < kValueMapSide; ++x) {
      Seen& column = lines[x];
      Seen& row = lines[kValueMapSide + y];
      Seen& diagonal = lines[3 * kValueMapSide + x - y];
      int word = 0;
      while (~(column[word] | row[word] | diagonal[word]) == 0) ++word;
      const int bit = std::countr_one(column[word] | row[word] | diagonal[word]);
      for (Seen* line : {&column, &row, &diagonal}) (*line)[word] |= uint64_t{1} << bit;
      values.push_back(static_cast<uint16_t>(word * 64 + bit));
    }
  }
  return values;
}

}  // namespace

const std::vector<uint16_t>& grundy_values() {
  static const std::vector<uint16_t> values = compute_values();
  return values;
}

}  // namespace kavics::queen
