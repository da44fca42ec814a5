#pragma once

#include "games/race/model/rules.h"

namespace kavics::race {

// What comes of saying a number below the target.
struct Outlook {
  enum class Kind : uint8_t {
    too_high,  // the other player says the target
    too_low,   // the other player says `rung`, and can win
    trap,      // whatever they say, the target is in reach
    early,     // whatever they say, `rung` is in reach, which wins
  };

  Kind kind;
  int rung;  // the next winning number
};

Outlook outlook_after(int said, int target);

}  // namespace kavics::race
