#pragma once

#include "core/random.h"
#include "games/coins/model/belief_graph.h"
#include "games/coins/model/table.h"

namespace kavics::coins {

using Plan = std::vector<Coins>;

// From a sure plan for making `n` coins alike, one for twice as many.
Plan doubled_plan(const Plan& plan, int n);

// What a blindfolded player can know about a table.
class Knowledge {
 public:
  explicit Knowledge(Table table);

  const Table& table() const { return table_; }
  // One position for each pattern that has not won, in the order of a belief's bits. Flips fall into the
  // same classes, so these are also the flips that differ in what they can do.
  const std::vector<Coins>& patterns() const { return patterns_; }

  Belief at_start() const { return (Belief{1} << patterns_.size()) - 1; }
  // Empty for a position that has won.
  Belief only(Coins coins) const { return bits_[coins]; }
  Belief any_of(const std::vector<Coins>& positions) const;
  std::vector<Coins> patterns_in(Belief belief) const;
  // After the flip, the news that it did not win, and any turn.
  Belief after(Belief belief, Coins flip) const;
  Belief after(Belief belief, const Plan& plan) const;

  // From the start, with flips numbered as the patterns are. It is searched once, when first asked for.
  const BeliefGraph& graph() const;
  // A shortest plan that wins against every start and every turn, or none.
  std::optional<Plan> sure_plan(Belief from) const;
  // A game that fits the plan and lasts as long as any can: to its end, if the plan is not sure.
  Story longest_game(const Plan& plan, Random& random) const {
    return longest_game(plan, random, at_start(), at_start());
  }
  // One that starts in `from` and, if the plan is not sure, ends in `to`. Some game must be able to.
  Story longest_game(const Plan& plan, Random& random, Belief from, Belief to) const;

  // The largest set from which a turner who sees each flip coming can stay in it for ever.
  Belief refuge() const;
  // The turns after which `flip` leaves the coins inside `safe`.
  std::vector<int> dodges(Coins coins, Coins flip, Belief safe) const;

 private:
  Table table_;
  std::vector<Coins> patterns_;
  std::vector<Belief> bits_;
  std::vector<Outcomes> outcomes_;  // of each pattern as a flip
  mutable std::optional<BeliefGraph> graph_;
};

}  // namespace kavics::coins
