#pragma once

#include <cstdint>

namespace kavics {

inline constexpr double kPhi = 1.6180339887498949;

// ⌊nφ⌋, exactly, for n up to 10^18. In doubles it is wrong from n = 102,334,155.
int64_t floor_times_phi(int64_t n);

}  // namespace kavics
