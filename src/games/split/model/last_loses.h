#pragma once

#include "games/split/model/rules.h"

namespace kavics::splitting {

// Whether the player to move loses, where equal parts are forbidden and the last cut loses. The heaps hold at
// most kMostSearchedPebbles in all.
bool is_lost_by_search(const Heaps& heaps);

}  // namespace kavics::splitting
