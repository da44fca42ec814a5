#include "games/dobble/model/faces.h"

namespace kavics::dobble {

Deck turned_symbols(const Deck& deck) {
  Deck turned(deck.size());
  // How many more of its symbols a card has turned than not.
  std::vector<int> leaning(deck.size());
  int total = 0;
  for (int symbol = 1; symbol <= full_count(count_of(deck[0])); ++symbol) {
    // Those that have the fewest turned come first, so that every card gets a mixture.
    std::vector<int> cards;
    for (int card = 0; card < count_of(deck); ++card) {
      if (!holds(deck[card], symbol)) continue;
      const auto leans_more = [&](int other) { return leaning[other] > leaning[card]; };
      cards.insert(std::ranges::find_if(cards, leans_more), card);
    }
    const int half = (count_of(cards) + (total < 0 ? 1 : 0)) / 2;
    total += 2 * half - count_of(cards);
    for (int place = 0; place < count_of(cards); ++place) {
      leaning[cards[place]] += place < half ? 1 : -1;
      if (place < half) turned[cards[place]].push_back(symbol);
    }
  }
  return turned;
}

}  // namespace kavics::dobble
