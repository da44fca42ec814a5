#pragma once

#include "games/coins/model/knowledge.h"

namespace kavics::coins {

// Making the coins alike one flip at a time, where luck never helps: a flip wins only once it wins in every
// way that the coins can still lie. The corners are chosen first, and then the table may turn under them.
class Chase {
 public:
  enum class Sight : uint8_t {
    still,    // the table never turns, and some of its coins may be covered
    turning,  // it turns in plain view, in the way that makes the game longest
    blind,    // it turns unseen
  };
  // The ways that the coins can lie, or for a blind player one position of each pattern. Empty after the win.
  using Possible = std::vector<Coins>;

  // One flip, and what came of it.
  struct Beat {
    Coins flip = 0;
    // Steps, where they can be seen: from 1 to a whole turn.
    int turn = 0;
    Possible left;
  };

  // A table that turns must have a sure plan, and a still one a coin that is not covered.
  Chase(const Knowledge& knowledge, Sight sight) : knowledge_(&knowledge), sight_(sight) {}

  Sight sight() const { return sight_; }
  // Every way that has not won and agrees with `coins` outside `cover`.
  Possible under(Coins coins, Coins cover) const;
  Beat play(const Possible& possible, Coins flip) const;
  // A shortest way to the win.
  Plan best_flips(Possible possible) const;

 private:
  Coins best_flip(const Possible& possible) const;

  const Knowledge* knowledge_;
  Sight sight_;
};

// The fewer of the heads and the tails, or the tails where there are as many. Flipping them wins.
Coins odd_ones(const Table& table, Coins coins);

}  // namespace kavics::coins
