#include "games/trick/model/message.h"

#include "maths/permutation.h"

namespace kavics::trick {

int Message::steps() const { return order_rank(order) + 1; }
Card Message::meaning_of(const Cards& other) const { return meanings[order_rank(other)]; }

Message deal_message(Random& random, int count, int steps, bool is_mixed, bool has_clock, Wrap wrap) {
  while (true) {
    Message message{.order = deal_order(random, count, steps, is_mixed)};
    const int suit = random.below(kSuits);
    if (has_clock) message.start = card_of(suit, random.between(1, kRanks));
    for (int step = 1; step <= factorial(count); ++step) {
      message.meanings.push_back(has_clock    ? counted_on(Method::suit, message.start, step)
                                 : count == 2 ? card_of(1 + step, 1)
                                              : card_of(suit, step));
    }
    bool is_fit =
        !has_clock || wrap == Wrap::any || (message.hidden() < message.start) == (wrap == Wrap::yes);
    // The cards that tell are of other suits than those that they tell of.
    for (const Card card : message.order) {
      for (const Card meaning : message.meanings) is_fit = is_fit && suit_of(card) != suit_of(meaning);
    }
    if (is_fit) return message;
  }
}

}  // namespace kavics::trick
