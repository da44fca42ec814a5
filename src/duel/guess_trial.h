#pragma once

#include "duel/guess_truth.h"
#include "maths/formula.h"

namespace kavics::guess {

// A law held against the truth, place by place from the smallest. The truth must be done, and outlive it.
class Trial {
 public:
  Trial(Law law, const Truth& truth) : law_(std::move(law)), truth_(truth) {}

  bool is_done() const { return undecided_ || !truth_.covers(next_); }
  void work();

  int checked() const { return checked_; }
  // The smallest place where the two differ.
  const std::optional<Place>& counter() const { return counter_; }
  // Where it had to stop, because the law could not be worked out and had not yet been wrong.
  const std::optional<Place>& undecided() const { return undecided_; }
  // The smallest place where the law has no value.
  const std::optional<Place>& gap() const { return gap_; }

  Claim claim_at(Place place) const;
  bool differs_at(Place place) const;
  // After the last one comes the first again. There must be one.
  Place next_difference(Place from) const;

 private:
  Law law_;
  const Truth& truth_;
  Place next_;
  std::vector<Claim> claims_;
  int checked_ = 0;
  std::optional<Place> counter_;
  std::optional<Place> undecided_;
  std::optional<Place> gap_;
};

}  // namespace kavics::guess
