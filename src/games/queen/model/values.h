#pragma once

#include "games/queen/model/movement.h"

namespace kavics::queen {

inline constexpr int kValueMapSide = 256;
inline constexpr uint16_t kValueOfRock = UINT16_MAX;

// The Grundy value of each square, row by row from y = 0: the least number that is not the value of a
// square in reach. Where the last move wins, it is 0 exactly on the winning squares.
std::vector<uint16_t> grundy_values(const Movement& movement);

}  // namespace kavics::queen
