#include "games/trick/view/words.h"

#include "maths/permutation.h"

namespace kavics::trick {

std::string suit_name(const Ui& ui, int suit) { return ui.say(concat({"trick.suit.", suit})); }

std::string card_name(const Ui& ui, Card card) {
  const std::string key = concat({"trick.rank.", rank_of(card)});
  return ui.say("trick.card", {{"rank", ui.catalogue.has(key) ? ui.say(key) : concat({rank_of(card)})},
                               {"suit", suit_name(ui, suit_of(card))}});
}

int height_among(std::span<const int> cards, int card) {
  int lower = 0;
  for (const int other : cards) lower += other < card;
  return lower;
}

std::vector<int> heights_in_order(int count, int steps) {
  std::vector<int> heights{1, 2, 3, 4};
  heights.resize(count);
  arrange(heights, steps - 1);
  return heights;
}

std::string height_name(const Ui& ui, int count, int height) {
  return count == 3 ? ui.say(concat({"trick.height.", height})) : concat({height});
}

std::string order_name(const Ui& ui, int count, int steps) {
  std::vector<std::string> names;
  for (const int height : heights_in_order(count, steps)) names.push_back(height_name(ui, count, height));
  return join(names, count == 3 ? ", " : "-");
}

std::string say_reading(const Ui& ui, std::string_view key, Method method, const Reading& reading) {
  return ui.say(key, {{"base", card_name(ui, reading.base)},
                      {"named", card_name(ui, reading.named)},
                      {"from", reading.base},
                      {"to", reading.named},
                      {"steps", ui.say("trick.steps", {{"count", reading.steps}})},
                      {"count", reading.steps},
                      {"order", order_name(ui, ordered_by(method), reading.steps)}});
}

std::string say_problem(const Ui& ui, const Phrase& problem) {
  const std::string* written = problem.argument("card");
  if (!written) return ui.say(problem);
  return ui.say(problem.key(), {{"card", card_name(ui, *read_card(*written))}});
}

}  // namespace kavics::trick
