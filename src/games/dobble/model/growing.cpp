#include "games/dobble/model/growing.h"

namespace kavics::dobble {

Growing::Growing(int its_size, int count, int holes, int choices, Random& random)
    : size(its_size), cards(shuffled_deck(size, random)) {
  cards.resize(count);
  for (int hole = 0; hole < holes; ++hole) cards[count - 1 - hole / size].pop_back();
  Card fitting;
  Card others;
  for (int symbol = 1; symbol <= full_count(size); ++symbol) {
    const Flaw flaw = flaw_of(symbol);
    // A later place may need a symbol that the open card has.
    if (flaw != Flaw::twice || holes > size) (flaw == Flaw::none ? fitting : others).push_back(symbol);
  }
  for (Card* some : {&fitting, &others}) random.shuffle(*some);
  tray = {fitting[0]};
  tray.insert(tray.end(), others.begin(), others.end());
  tray.insert(tray.end(), fitting.begin() + 1, fitting.end());
  tray.resize(std::min(choices, count_of(tray)));
  random.shuffle(tray);
}

int Growing::open() const {
  int card = 0;
  while (card + 1 < count_of(cards) && count_of(cards[card]) == size) ++card;
  return card;
}

Growing::Flaw Growing::flaw_of(int symbol) const {
  Card card = cards[open()];
  if (holds(card, symbol)) return Flaw::twice;
  card.push_back(symbol);
  Flaw flaw = Flaw::none;
  for (int other = 0; other < open(); ++other) {
    if (shared(card, cards[other]).size() > 1) return Flaw::two;
    if (fit_of(card, cards[other], size) == Fit::wrong) flaw = Flaw::no_match;
  }
  return uses_of(cards, symbol) == size ? Flaw::crowded : flaw;
}

bool Growing::bars(int symbol) const {
  const Flaw flaw = flaw_of(symbol);
  return flaw == Flaw::two || flaw == Flaw::crowded;
}

// The last place must match every card that still lacks a match. An earlier one need not, and what those
// cards have in common may be barred, so then only the first of them counts.
std::vector<int> Growing::donors() const {
  const Card& card = cards[open()];
  std::vector<int> lacking;
  for (int other = 0; other < open(); ++other) {
    if (shared(card, cards[other]).empty() && (lacking.empty() || count_of(card) + 1 == size))
      lacking.push_back(other);
  }
  return lacking;
}

int Growing::first_fit() const {
  return *std::ranges::find_if(tray, [this](int symbol) { return flaw_of(symbol) == Flaw::none; });
}

}  // namespace kavics::dobble
