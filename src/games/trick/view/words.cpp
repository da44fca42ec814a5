#include "games/trick/view/words.h"

#include "maths/permutation.h"

namespace kavics::trick {

std::string suit_name(const Catalogue& strings, int suit) {
  return strings.say(concat({"trick.suit.", suit}));
}

std::string card_name(const Catalogue& strings, Card card) {
  const std::string key = concat({"trick.rank.", rank_of(card)});
  return strings.say("trick.card", {{"rank", strings.has(key) ? strings.say(key) : concat({rank_of(card)})},
                                    {"suit", suit_name(strings, suit_of(card))}});
}

std::string card_names(const Catalogue& strings, const Cards& cards) {
  return join_each(cards, ", ", [&](Card card) { return card_name(strings, card); });
}

int height_among(std::span<const int> cards, int card) {
  return static_cast<int>(std::ranges::count_if(cards, [card](int other) { return other < card; }));
}

std::vector<int> heights_in_order(int count, int steps) {
  std::vector<int> heights{1, 2, 3, 4};
  heights.resize(count);
  arrange(heights, steps - 1);
  return heights;
}

std::string height_name(const Catalogue& strings, int count, int height) {
  // Of two cards the second is the high one.
  if (count == 2) return height_name(strings, 3, 2 * height - 1);
  return count == 3 ? strings.say(concat({"trick.height.", height})) : concat({height});
}

std::string order_name(const Catalogue& strings, int count, int steps) {
  return join_each(heights_in_order(count, steps), count <= 3 ? ", " : "-",
                   [&](int height) { return height_name(strings, count, height); });
}

std::string say_reading(const Catalogue& strings, std::string_view key, Method method,
                        const Reading& reading) {
  return strings.say(key, {{"base", card_name(strings, reading.base)},
                           {"named", card_name(strings, reading.named)},
                           {"from", reading.base},
                           {"to", reading.named},
                           {"steps", strings.say("trick.steps", {{"count", reading.steps}})},
                           {"count", reading.steps},
                           {"order", order_name(strings, ordered_by(method), reading.steps)}});
}

std::string say_problem(const Catalogue& strings, const Phrase& problem) {
  const std::string* written = problem.argument("card");
  if (!written) return strings.say(problem);
  return strings.say(problem.key(), {{"card", card_name(strings, *read_card(*written))}});
}

}  // namespace kavics::trick
