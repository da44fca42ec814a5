#include "games/dobble/model/puzzles.h"

#include "core/random.h"

namespace kavics::dobble {

void toggle(std::vector<int>& items, int item) {
  if (std::erase(items, item) == 0) items.push_back(item);
}

Fit fit_of(const Card& a, const Card& b, int size) {
  const int matches = count_of(shared(a, b));
  if (matches == 0 && (count_of(a) < size || count_of(b) < size)) return Fit::open;
  return matches == 1 ? Fit::right : Fit::wrong;
}

Shortfall::Shortfall(uint32_t seed) : present(*full_deck(kUsualSize)) {
  Random(seed).shuffle(present);
  missing.assign(present.begin() + kShopCards, present.end());
  present.resize(kShopCards);
}

int Shortfall::uses(int symbol) const {
  int count = 0;
  for (const Card& card : present) count += holds(card, symbol) ? 1 : 0;
  return count;
}

int Shortfall::which(const Card& symbols) const {
  for (int card = 0; card < count_of(missing); ++card) {
    if (shared(missing[card], symbols).size() == kUsualSize) return card;
  }
  return -1;
}

}  // namespace kavics::dobble
