#include "games/trick/model/method.h"

#include <algorithm>

#include "maths/permutation.h"

namespace kavics::trick {
namespace {

using Hand = std::array<Card, 5>;

// Five cards in four suits hold a pair, and once sorted they hold one side by side.
Shown lay_out_by_suit(Hand hand) {
  int at = 0;
  while (suit_of(hand[at]) != suit_of(hand[at + 1])) ++at;
  if (hand[at + 1] - hand[at] > factorial(3)) std::swap(hand[at], hand[at + 1]);
  Shown shown{hand[at]};
  for (int i = 0; i < 3; ++i) shown[i + 1] = hand[i < at ? i : i + 2];
  arrange(std::span(shown).subspan(1), steps_between(Method::suit, hand[at], hand[at + 1]) - 1);
  return shown;
}

// The gaps before and after the highest card add up to 49 at most, so one of them is 24 or less.
Shown lay_out_by_deck(const Hand& hand) {
  const int first = hand[4] - hand[3] <= factorial(4) ? 0 : 1;
  Shown shown{hand[first], hand[first + 1], hand[first + 2], hand[first + 3]};
  arrange(shown, steps_between(Method::deck, shown[3], hand[first == 0 ? 4 : 0]) - 1);
  return shown;
}

}  // namespace

Card counted_on(Method method, Card card, int steps) {
  const int hours = hours_of(method);
  const int hour = (card - 1) % hours;
  return card - hour + (hour + steps % hours + hours) % hours;
}

int steps_between(Method method, Card from, Card to) { return (to - from + kDeck) % hours_of(method); }

Reading read_shown(Method method, const Shown& shown) {
  const Card base = method == Method::suit ? shown[0] : *std::max_element(shown.begin(), shown.end());
  const int steps = order_rank(std::span(shown).last(ordered_by(method))) + 1;
  return {base, steps, counted_on(method, base, steps)};
}

Problem check_shown(Method method, const Shown& shown) {
  const Card named = read_shown(method, shown).named;
  if (holds(shown, named)) return Phrase("trick.impossible", {{"card", write_card(named)}});
  return std::nullopt;
}

Shown lay_out(Method method, std::span<const Card> hand) {
  Hand sorted{hand[0], hand[1], hand[2], hand[3], hand[4]};
  arrange(sorted, 0);
  return method == Method::suit ? lay_out_by_suit(sorted) : lay_out_by_deck(sorted);
}

}  // namespace kavics::trick
