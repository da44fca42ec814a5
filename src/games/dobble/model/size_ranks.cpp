#include "games/dobble/model/size_ranks.h"

#include <algorithm>

#include "core/random.h"

namespace kavics::dobble {
namespace {

constexpr int kFree = -1;

}  // namespace

// Kőnig's edge colouring of the graph that joins each card to its symbols.
std::vector<std::vector<int>> size_ranks(const Deck& deck, uint32_t seed) {
  const int cards = count_of(deck);
  const int size = count_of(deck[0]);
  // Cards come first, then symbols. partner[v][rank] is what v is joined to by that rank.
  std::vector<std::vector<int>> partner(cards + full_count(size) + 1, std::vector<int>(size, kFree));
  Random random(seed);
  for (int card = 0; card < cards; ++card) {
    Card symbols = deck[card];
    random.shuffle(symbols);
    for (const int symbol : symbols) {
      const int rank = place_among(partner[card], kFree);
      const int spare = place_among(partner[cards + symbol], kFree);
      // Swapping the two ranks along their path frees `rank` at the symbol, and cannot reach the card.
      for (int at = cards + symbol, along = rank; at != kFree; along = rank + spare - along) {
        const int next = partner[at][along];
        std::swap(partner[at][rank], partner[at][spare]);
        at = next;
      }
      partner[card][rank] = cards + symbol;
      partner[cards + symbol][rank] = card;
    }
  }
  std::vector<std::vector<int>> ranks(cards);
  for (int card = 0; card < cards; ++card) {
    for (const int symbol : deck[card]) ranks[card].push_back(place_among(partner[card], cards + symbol));
  }
  return ranks;
}

}  // namespace kavics::dobble
