#include "duel/guess_trial.h"

namespace kavics::guess {

void Trial::work() {
  constexpr int kPlacesAtOnce = 16;
  for (int count = 0; count < kPlacesAtOnce && !is_done(); ++count, next_ = truth_.after(next_)) {
    const bool is_place = truth_.at(next_) >= Standing::losing;
    const Claim claim = is_place ? law_.claim_at(next_.x, next_.y) : Claim::no;
    claims_.push_back(claim);
    if (is_place && claim != Claim::undecided) ++checked_;
    if (claim == Claim::no_value && !gap_) gap_ = next_;
    if (claim == Claim::undecided && !counter_) undecided_ = next_;
    if (!counter_ && differs_at(next_)) counter_ = next_;
  }
}

Claim Trial::claim_at(Place place) const {
  const int index = truth_.index_of(place);
  return index < count_of(claims_) ? claims_[index] : Claim::undecided;
}

// A law does not pick a place where it has no value.
bool Trial::differs_at(Place place) const {
  const Claim claim = claim_at(place);
  return claim != Claim::undecided && (claim == Claim::yes) != (truth_.at(place) == Standing::winning);
}

Place Trial::next_difference(Place from) const {
  for (Place place = truth_.after(from); truth_.covers(place); place = truth_.after(place)) {
    if (differs_at(place)) return place;
  }
  return *counter_;
}

}  // namespace kavics::guess
