#pragma once

#include "duel/duel.h"

namespace kavics {

inline constexpr int kChallengeWins = 3;

// A fresh position against the perfect computer. In about two of five, Second can win.
Duel challenge_duel(const Board& like, uint32_t seed);

}  // namespace kavics
