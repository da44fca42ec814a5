#include "games/trick/model/deals.h"

#include "maths/permutation.h"

namespace kavics::trick {
namespace {

bool has_every_suit(const Cards& sorted) {
  int suits = 1;
  for (size_t i = 1; i < sorted.size(); ++i) suits += suit_of(sorted[i]) != suit_of(sorted[i - 1]) ? 1 : 0;
  return suits == kSuits;
}

}  // namespace

Cards deal_hand(Random& random, Method method, Wrap wrap) {
  while (true) {
    Cards hand = deal(random, 5);
    if (wrap == Wrap::any) return hand;
    const Reading reading = read_shown(method, lay_out(method, hand));
    const bool is_plain = method == Method::deck || has_every_suit(hand);
    if (is_plain && (reading.named < reading.base) == (wrap == Wrap::yes)) return hand;
  }
}

Cards deal_order(Random& random, int count, int steps, bool is_mixed) {
  Cards cards = is_mixed ? deal(random, count, 1, kRanks) : deal(random, count, 2, 10);
  const std::vector<int> suits =
      is_mixed ? deal(random, count, 0, kSuits - 1) : std::vector<int>(count, random.below(kSuits));
  if (is_mixed) arrange(cards, random.between(1, factorial(count) - 1));
  for (int i = 0; i < count; ++i) cards[i] = card_of(suits[i], cards[i]);
  arrange(cards, steps - 1);
  return cards;
}

}  // namespace kavics::trick
