#include "games/trick/model/big_deck.h"

#include <numeric>

#include "maths/permutation.h"

namespace kavics::trick {

int unseen_card(Shown shown, int place) {
  arrange(shown, 0);
  for (const int card : shown) place += card <= place;
  return place;
}

BigReading read_big(const Shown& shown) {
  const int row = (5 - std::accumulate(shown.begin(), shown.end(), 0) % 5) % 5;
  const int column = order_rank(shown);
  return {row, column, unseen_card(shown, 5 * column + row)};
}

Shown lay_out_big(std::span<const int> hand) {
  std::array<int, 5> sorted{hand[0], hand[1], hand[2], hand[3], hand[4]};
  arrange(sorted, 0);
  const int hidden = std::accumulate(sorted.begin(), sorted.end(), 0) % 5;
  Shown shown{};
  for (int i = 0; i < 4; ++i) shown[i] = sorted[i < hidden ? i : i + 1];
  // As many shown cards lie below the hidden one as its place in the hand.
  arrange(shown, (sorted[hidden] - hidden) / 5);
  return shown;
}

int64_t count_hands(int64_t deck) { return count_messages(deck) * (deck - 4) / factorial(5); }

int64_t count_messages(int64_t deck) { return deck * (deck - 1) * (deck - 2) * (deck - 3); }

}  // namespace kavics::trick
