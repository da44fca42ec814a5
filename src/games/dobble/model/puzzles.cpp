#include "games/dobble/model/puzzles.h"

namespace kavics::dobble {

Fit fit_of(const Card& a, const Card& b, int size) {
  const int matches = count_of(shared(a, b));
  if (matches == 0 && (count_of(a) < size || count_of(b) < size)) return Fit::open;
  return matches == 1 ? Fit::right : Fit::wrong;
}

Deck shuffled_deck(int size, Random& random) {
  Deck deck = *full_deck(size);
  std::vector<int> names;
  for (int symbol = 1; symbol <= count_of(deck); ++symbol) names.push_back(symbol);
  random.shuffle(names);
  random.shuffle(deck);
  for (Card& card : deck) {
    for (int& symbol : card) symbol = names[symbol - 1];
    random.shuffle(card);
  }
  return deck;
}

Deck broken_deck(int size, int count, Random& random) {
  const Deck whole = shuffled_deck(size, random);
  while (true) {
    Deck deck = whole;
    random.shuffle(deck);
    deck.resize(count);
    Card& card = deck[random.below(count)];
    const int symbol = random.between(1, full_count(size));
    if (holds(card, symbol)) continue;
    card[random.below(size)] = symbol;
    // Of a single bad pair either card could be blamed.
    if (bad_pairs(deck).size() > 1) return deck;
  }
}

Deck deck_with_odd_card(int size, int count, bool shares_two, Random& random) {
  Deck deck = shuffled_deck(size, random);
  deck.resize(count);
  Card& odd = deck[random.between(1, count - 1)];
  while (true) {
    Card changed = odd;
    const int symbol = random.between(1, full_count(size));
    changed[random.below(size)] = symbol;
    if (holds(odd, symbol) || count_of(shared(changed, deck[0])) != (shares_two ? 2 : 0)) continue;
    odd = changed;
    return deck;
  }
}

std::optional<std::pair<int, int>> bad_pair_without(const Deck& deck, int card) {
  for (const std::pair<int, int>& pair : bad_pairs(deck)) {
    if (pair.first != card && pair.second != card) return pair;
  }
  return std::nullopt;
}

Shortfall::Shortfall(uint32_t seed, int size, int lost) : present(*full_deck(size)) {
  Random(seed).shuffle(present);
  missing.assign(present.end() - lost, present.end());
  present.resize(present.size() - lost);
}

int Shortfall::which(const Card& symbols) const {
  for (int card = 0; card < count_of(missing); ++card) {
    if (shared(missing[card], symbols).size() == missing[card].size()) return card;
  }
  return -1;
}

}  // namespace kavics::dobble
