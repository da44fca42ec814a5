#include "games/trick/model/code.h"

#include <algorithm>

#include "games/trick/model/card.h"
#include "maths/permutation.h"

namespace kavics::trick {

Code::Code(int deck) {
  for (int low = 0; low < deck; ++low) {
    for (int middle = low + 1; middle < deck; ++middle) {
      for (int high = middle + 1; high < deck; ++high) hands_.push_back({low, middle, high});
    }
  }
  digits_.assign(hands_.size(), '0');
}

Code Code::sound(int deck) {
  Code code(deck);
  for (int hand = 0; hand < code.hands(); ++hand) {
    const Layout cards = code.sorted(hand);
    const bool by_clock = deck <= kLargestClockDeck;
    const int hidden = !by_clock ? (cards[0] + cards[1] + cards[2]) % 3 : cards[2] - cards[1] <= 2 ? 2 : 0;
    const int low = cards[hidden == 0 ? 1 : 0];
    const int high = cards[hidden == 2 ? 1 : 2];
    const bool rises = by_clock ? cards[hidden] == (high + 1) % deck : cards[hidden] - hidden < 3;
    code.lay(hand, rises ? low : high, rises ? high : low);
  }
  return code;
}

std::optional<Code> Code::read(int deck, std::string_view text) {
  Code code(deck);
  if (count_of(text) != code.hands() || text.find_first_not_of("0123456") != text.npos) return std::nullopt;
  code.digits_ = text;
  return code;
}

int Code::count_laid() const {
  return hands() - static_cast<int>(std::count(digits_.begin(), digits_.end(), '0'));
}

Code::Layout Code::layout(int hand) const {
  Layout cards = hands_[hand];
  if (is_laid(hand)) arrange(cards, digits_[hand] - '1');
  return cards;
}

void Code::lay(int hand, int first, int second) {
  const Layout& cards = hands_[hand];
  const Layout laid{first, second, cards[0] + cards[1] + cards[2] - first - second};
  digits_[hand] = static_cast<char>('1' + order_rank(laid));
}

std::optional<int> Code::twin(int hand) const {
  const Layout own = layout(hand);
  for (int other = 0; other < hands() && is_laid(hand); ++other) {
    if (other == hand || !is_laid(other) || !holds(hands_[other], own[0]) || !holds(hands_[other], own[1]))
      continue;
    const Layout theirs = layout(other);
    if (theirs[0] == own[0] && theirs[1] == own[1]) return other;
  }
  return std::nullopt;
}

std::optional<int> Code::first_twin() const {
  for (int hand = 0; hand < hands(); ++hand) {
    if (twin(hand)) return hand;
  }
  return std::nullopt;
}

}  // namespace kavics::trick
