#pragma once

#include "impartial/match.h"

namespace kavics {

// What hints and the review know about a match, for any rule set.

// Every move that wins from the present position: all of them are right.
std::vector<std::string> winning_moves(const AnyMatch& match);

struct Advice {
  enum class Prospect : uint8_t {
    wins,
    may_get_slip,  // nothing wins, but the opponent's next move can go wrong
    hopeless,      // nor can that
  };
  Prospect prospect = Prospect::wins;
  // Every winning move, or else the one that lasts longest.
  std::vector<std::string> moves;
};

// It leaves the match on the position that it found it on.
Advice advise(AnyMatch& match, uint32_t seed);

// Whether the move that led to `ply` was made from a won position and lost it.
bool throws_away_win(const AnyMatch& match, int ply);

// The plies of the moves by which a person threw a win away, in order.
std::vector<int> mistakes(const AnyMatch& match, Seating seating);

}  // namespace kavics
