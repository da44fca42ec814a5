#pragma once

#include <memory>
#include <unordered_map>
#include <utility>

#include "impartial/rules.h"

namespace kavics {

// Finds who wins every position that can follow from the start, knowing only the moves. It keeps a stack of
// its own, so that it can stop after any step and let a frame be drawn.
template <Rules R>
class Solver {
 public:
  using Position = typename R::Position;

  Solver(const R& rules, Last last) : last_(last), is_lost_(findings_for(rules, last)) {
    if (!is_lost_->contains(rules.key(rules.start()))) visit(rules, rules.start());
  }

  bool is_done() const { return path_.empty(); }
  void work(const R& rules) {
    for (int steps = 0; steps < kStepsAtOnce && !is_done(); ++steps) step(rules);
  }
  // Only once it is done.
  bool is_lost(const R& rules, const Position& position) const {
    return is_lost_->find(rules.key(position))->second;
  }

 private:
  static constexpr int kStepsAtOnce = 200;

  // A position is entered only after all that can follow from it.
  using Findings = std::unordered_map<std::string, bool>;

  // Those of each family are kept, since a review, a trial, a new game and a lesson's next task all search it
  // again. So rules should have few families.
  static std::shared_ptr<Findings> findings_for([[maybe_unused]] const R& rules, [[maybe_unused]] Last last) {
    if constexpr (HasFamily<R>) {
      static std::vector<std::pair<std::string, std::shared_ptr<Findings>>> kept;
      const std::string wanted = concat({rules.family(), "/", static_cast<int>(last)});
      for (const auto& [family, findings] : kept) {
        if (family == wanted) return findings;
      }
      return kept.emplace_back(wanted, std::make_shared<Findings>()).second;
    }
    return std::make_shared<Findings>();
  }

  struct Visit {
    Position position;
    std::vector<typename R::Move> untried;
    bool is_lost = true;
  };

  void visit(const R& rules, const Position& position) {
    path_.push_back({position, rules.moves(position), !rules.is_over(position) || last_ == Last::wins});
  }

  // Even a position that is already won has its other moves tried, since a pupil may play any of them.
  void step(const R& rules) {
    Visit& here = path_.back();
    if (here.untried.empty()) {
      is_lost_->emplace(rules.key(here.position), here.is_lost);
      path_.pop_back();
      return;
    }
    const Position next = rules.after(here.position, here.untried.back());
    const auto known = is_lost_->find(rules.key(next));
    if (known == is_lost_->end()) return visit(rules, next);
    here.is_lost = here.is_lost && !known->second;
    here.untried.pop_back();
  }

  Last last_;
  std::shared_ptr<Findings> is_lost_;
  std::vector<Visit> path_;
};

}  // namespace kavics
