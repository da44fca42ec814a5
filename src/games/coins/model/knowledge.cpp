#include "games/coins/model/knowledge.h"

#include <algorithm>
#include <bit>

namespace kavics::coins {
namespace {

// `filler` before, between and after the flips of `plan`.
Plan interleaved(const Plan& filler, const Plan& plan) {
  Plan all = filler;
  for (const Coins flip : plan) {
    all.push_back(flip);
    for (const Coins each : filler) all.push_back(each);
  }
  return all;
}

}  // namespace

// Flips on one half bring every opposite pair to agree at some moment. The plan on both halves then wins,
// and it never changes which pairs agree.
Plan doubled_plan(const Plan& plan, int n) {
  Plan on_both_halves;
  for (const Coins flip : plan) on_both_halves.push_back(flip << n | flip);
  return interleaved(on_both_halves, interleaved({Table{n}.all()}, plan));
}

Knowledge::Knowledge(Table table) : table_(table), bits_(table.all() + 1) {
  for (Coins coins = 0; coins <= table.all(); ++coins) {
    if (table.is_won(coins)) continue;
    const Coins pattern = table.pattern_of(coins);
    bits_[coins] = pattern == coins ? Belief{1} << patterns_.size() : bits_[pattern];
    if (pattern == coins) patterns_.push_back(coins);
  }
  for (const Coins flip : patterns_) {
    Outcomes& outcomes = outcomes_.emplace_back();
    for (const Coins pattern : patterns_) {
      Belief& next = outcomes.emplace_back();
      for (int steps = 0; steps < table.n; ++steps) next |= only(table.turned(pattern, steps) ^ flip);
    }
  }
}

Belief Knowledge::any_of(const std::vector<Coins>& positions) const {
  Belief belief = 0;
  for (const Coins coins : positions) belief |= only(coins);
  return belief;
}

std::vector<Coins> Knowledge::patterns_in(Belief belief) const {
  std::vector<Coins> some = patterns_;
  std::erase_if(some, [&](Coins pattern) { return (only(pattern) & belief) == 0; });
  return some;
}

Belief Knowledge::after(Belief belief, Coins flip) const {
  // Flipping every coin changes no pattern of "all alike".
  return only(flip) == 0 ? belief : outcome(outcomes_[std::countr_zero(only(flip))], belief);
}

Belief Knowledge::after(Belief belief, const Plan& plan) const {
  for (const Coins flip : plan) belief = after(belief, flip);
  return belief;
}

const BeliefGraph& Knowledge::graph() const {
  return graph_ ? *graph_ : graph_.emplace(at_start(), outcomes_);
}

std::optional<Plan> Knowledge::sure_plan(Belief from) const {
  // Only a belief that no game leads to needs a search of its own.
  const std::optional<int> known = graph().find(from);
  std::optional<BeliefGraph> own;
  const BeliefGraph& ways = known ? graph() : own.emplace(from, outcomes_);
  int at = known.value_or(0);
  Plan plan;
  while (const auto flip = ways.best_flip(at)) {
    plan.push_back(patterns_[*flip]);
    at = ways.after(at, *flip);
  }
  if (ways.belief(at) != 0) return std::nullopt;
  return plan;
}

Story Knowledge::longest_game(const Plan& plan, Random& random, Belief from, Belief to) const {
  std::vector<Belief> before{from};
  while (before.size() <= plan.size() && before.back() != 0) {
    before.push_back(after(before.back(), plan[before.size() - 1]));
  }
  const int flips = count_of(before) - 1;

  // Backwards: a position before the last flip, then a turn that can have led to it, and so on.
  std::vector<Coins> last;
  for (Coins coins = 0; coins <= table_.all(); ++coins) {
    const bool survives = flips == 0 || before.back() == 0 || (only(coins ^ plan[flips - 1]) & to) != 0;
    if (survives && (before[std::max(flips - 1, 0)] & only(coins)) != 0) last.push_back(coins);
  }
  Story story{random.pick(last), std::vector<int>(std::max(2 * flips - 1, 0))};
  for (int flip = flips - 1; flip >= 0; --flip) {
    story.moves[2 * flip] = plan[flip];
    if (flip == 0) break;
    const int back = random.pick(dodges(story.start, plan[flip - 1], before[flip - 1]));
    story.moves[2 * flip - 1] = (table_.n - back) % table_.n;
    story.start = table_.turned(story.start, back) ^ plan[flip - 1];
  }
  return story;
}

std::vector<int> Knowledge::dodges(Coins coins, Coins flip, Belief safe) const {
  std::vector<int> turns;
  for (int steps = 0; steps < table_.n; ++steps) {
    if ((only(table_.turned(coins, steps) ^ flip) & safe) != 0) turns.push_back(steps);
  }
  return turns;
}

Belief Knowledge::refuge() const {
  Belief safe = at_start();
  for (Belief earlier = 0; earlier != safe;) {
    earlier = safe;
    for (const Coins pattern : patterns_) {
      for (const Coins flip : patterns_) {
        if ((after(only(pattern), flip) & safe) == 0) safe &= ~only(pattern);
      }
    }
  }
  return safe;
}

}  // namespace kavics::coins
