#pragma once

#include "games/coins/model/knowledge.h"

namespace kavics::coins {

// Why a turner has lost.
struct Downfall {
  enum class Cause : uint8_t {
    no_escape,   // the table has a sure plan
    bad_turn,    // a turn left the refuge, where another would have stayed in it
    first_flip,  // the start was in the refuge, but the first flip came before any turn
    bad_start,
  };

  Cause cause = Cause::no_escape;
  // Of a bad turn: which it was, from 1, and steps that would have been safe.
  int turn = 0;
  int safe_steps = 0;
};

Downfall downfall_of(const Knowledge& knowledge, const Story& lost);

// The flip of an opponent who peeks. Inside the refuge some turn is fatal after it; outside, it forces the
// win.
Coins peeking_flip(const Knowledge& knowledge, Belief refuge, Coins coins, Random& random);

}  // namespace kavics::coins
