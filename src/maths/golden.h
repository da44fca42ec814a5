#pragma once

#include <cstdint>

namespace kavics {

// ⌊nφ⌋, exactly, for n up to 10^18. In doubles it is wrong from n = 102,334,155.
int64_t floor_times_phi(int64_t n);

}  // namespace kavics
