#pragma once

#include "games/coins/course/ladder.h"
#include "games/coins/model/chase.h"

namespace kavics::coins {

// One try at making the coins alike, and the cards of the ladder that tell how it has gone.
struct Attempt {
  // How the coins may lie after so many flips.
  const Chase::Possible& possible(int flips) const { return flips == 0 ? start : beats[flips - 1].left; }
  const Chase::Possible& possible() const { return possible(count_of(beats)); }
  const Chase::Possible& before_last() const { return possible(std::max(count_of(beats) - 1, 0)); }

  // On a still table, a card for each way that the coins could lie at the start.
  std::vector<Ladder::Card> ways(const Table& table) const;
  // On one that turns, a card for each pattern from the hardest that this try has met.
  std::vector<Ladder::Card> patterns(const Knowledge& knowledge, bool is_blind) const;
  // What went wrong with the flip of that number, from 1. To leave a pattern as it was counts only in a slip.
  std::optional<Ladder::Setback> setback(const Knowledge& knowledge, bool is_blind, int number,
                                         bool is_slip) const;
  // The flip that the ladder asked for in its place, or 0 if that is not among the `found` steps on show.
  Coins due(const Knowledge& knowledge, int number, int found) const;

  Chase::Possible start;
  std::vector<Chase::Beat> beats;
};

}  // namespace kavics::coins
