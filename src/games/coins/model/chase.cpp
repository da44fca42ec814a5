#include "games/coins/model/chase.h"

#include <bit>

namespace kavics::coins {

Coins odd_ones(const Table& table, Coins coins) {
  return 2 * std::popcount<unsigned>(coins) > table.n ? coins ^ table.all() : coins;
}

Chase::Possible Chase::under(Coins coins, Coins cover) const {
  const Table& table = knowledge_->table();
  Possible all;
  for (Coins each = 0; each <= table.all(); ++each) {
    if (((each ^ coins) & ~cover) == 0 && !table.is_won(each)) all.push_back(each);
  }
  return all;
}

Chase::Beat Chase::play(const Possible& possible, Coins flip) const {
  const Table& table = knowledge_->table();
  Beat beat{flip};
  if (sight_ == Sight::blind) {
    beat.left = knowledge_->patterns_in(knowledge_->after(knowledge_->any_of(possible), flip));
    return beat;
  }
  if (sight_ == Sight::turning) {
    // The harder a pattern is to beat unseen, the harder it is in plain view too.
    int longest = -1;
    for (int steps = 1; steps <= table.n; ++steps) {
      const Belief next = knowledge_->only(table.turned(possible[0], steps) ^ flip);
      const int flips = count_of(knowledge_->sure_plan(next).value_or(Plan()));
      if (flips <= longest) continue;
      longest = flips;
      beat.turn = steps;
    }
  }
  for (const Coins coins : possible) {
    const Coins next = table.turned(coins, beat.turn) ^ flip;
    if (!table.is_won(next)) beat.left.push_back(next);
  }
  return beat;
}

// A still table gives up one way for each flip, and a table in plain view one step of its pattern.
Coins Chase::best_flip(const Possible& possible) const {
  if (sight_ != Sight::blind) return odd_ones(knowledge_->table(), possible[0]);
  return knowledge_->sure_plan(knowledge_->any_of(possible)).value_or(possible).front();
}

Plan Chase::best_flips(Possible possible) const {
  Plan plan;
  while (!possible.empty()) {
    plan.push_back(best_flip(possible));
    possible = play(possible, plan.back()).left;
  }
  return plan;
}

}  // namespace kavics::coins
