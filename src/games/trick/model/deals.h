#pragma once

#include "games/trick/model/method.h"

namespace kavics::trick {

// What the tasks deal. A hand-in is marked from its seed, so none of this may change.

// Whether the count has to pass the end of the method's clock.
enum class Wrap : uint8_t { any, no, yes };

// Unless `wrap` is any, a hand for the first method has only one pair.
Cards deal_hand(Random& random, Method method, Wrap wrap);
// Cards in the order that stands for `steps`: plain numbers of one suit, or else of different suits, whose
// ranks alone would give another order.
Cards deal_order(Random& random, int count, int steps, bool is_mixed);

}  // namespace kavics::trick
