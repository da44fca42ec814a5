#include "games/coins/model/knowledge.h"

#include <algorithm>

namespace kavics::coins {

int BeliefGraph::find(Belief belief) const {
  for (int i = 0; i < count_of(vertices); ++i) {
    if (vertices[i].belief == belief) return i;
  }
  return -1;
}

std::vector<int> BeliefGraph::shortest_path() const {
  std::vector<int> path;
  for (int at = find(0); at >= 0; at = vertices[at].parent) path.push_back(at);
  std::reverse(path.begin(), path.end());
  return path;
}

Knowledge::Knowledge(Table table) : table_(table), bits_(table.all() + 1) {
  for (Coins coins = 0; coins <= table.all(); ++coins) {
    if (table.is_won(coins)) continue;
    const Coins pattern = table.pattern_of(coins);
    bits_[coins] = pattern == coins ? Belief{1} << patterns_.size() : bits_[pattern];
    if (pattern == coins) patterns_.push_back(coins);
  }
}

Belief Knowledge::after(Belief belief, Coins flip) const {
  Belief next = 0;
  for (const Coins pattern : patterns_) {
    if ((belief & only(pattern)) == 0) continue;
    for (int steps = 0; steps < table_.n; ++steps) next |= only(table_.turned(pattern, steps) ^ flip);
  }
  return next;
}

Belief Knowledge::after(const Plan& plan) const {
  Belief belief = at_start();
  for (const Coins flip : plan) belief = after(belief, flip);
  return belief;
}

BeliefGraph Knowledge::graph(Belief from) const {
  BeliefGraph graph{{{from}}};
  for (int at = 0; at < count_of(graph.vertices); ++at) {
    for (const Coins flip : patterns_) {
      const Belief next = after(graph.vertices[at].belief, flip);
      if (graph.find(next) < 0) graph.vertices.push_back({next, at, flip});
    }
  }
  return graph;
}

std::optional<Plan> Knowledge::sure_plan(Belief from) const {
  const BeliefGraph reachable = graph(from);
  const std::vector<int> path = reachable.shortest_path();
  if (path.empty()) return std::nullopt;
  Plan plan;
  for (size_t step = 1; step < path.size(); ++step) plan.push_back(reachable.vertices[path[step]].flip);
  return plan;
}

Story Knowledge::longest_game(const Plan& plan, Random& random) const {
  std::vector<Belief> before{at_start()};
  while (before.size() <= plan.size() && before.back() != 0) {
    before.push_back(after(before.back(), plan[before.size() - 1]));
  }
  const int flips = count_of(before) - 1;

  // Backwards: a position before the last flip, then a turn that can have led to it, and so on.
  std::vector<Coins> last;
  for (Coins coins = 0; coins <= table_.all(); ++coins) {
    const bool survives = flips == 0 || before.back() == 0 || only(coins ^ plan[flips - 1]) != 0;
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
