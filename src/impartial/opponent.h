#pragma once

#include <vector>

#include "core/players.h"
#include "core/random.h"

namespace kavics {

// All that an opponent needs to know about one legal move.
struct Prospect {
  bool ends_game = false;
  bool wins = false;
  int staying_power = 0;

  bool wins_at_once() const { return ends_game && wins; }
};

// The place in `prospects`, which is not empty, of the move that the computer makes.
int choose_move(const std::vector<Prospect>& prospects, Opponent level, Random& random);

}  // namespace kavics
