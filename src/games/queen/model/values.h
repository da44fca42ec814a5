#pragma once

#include <cstdint>
#include <vector>

namespace kavics::queen {

inline constexpr int kValueMapSide = 256;

// The Grundy value of each square, row by row from y = 0: the least number that is not the value of a
// square in reach. It is 0 exactly on the winning squares.
const std::vector<uint16_t>& grundy_values();

}  // namespace kavics::queen
