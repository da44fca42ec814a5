#include "games/trick/course/card_task.h"

#include "games/trick/model/deals.h"
#include "games/trick/model/trick.h"

namespace kavics::trick {

std::vector<std::string> MethodTask::rules(const Catalogue& strings) const {
  return {strings.say(method_ == Method::suit ? "trick.rules.4" : "trick.rules.5"),
          strings.say("trick.rules.3"), strings.say("trick.rules.1"), strings.say("trick.rules.2")};
}

std::optional<Cards> linked_cards(Fields& fields, const Key& key, int count) {
  if (!key.is_in(fields)) return std::nullopt;
  const std::string text = fields.exact(key.name);
  const Result<Cards> cards = read_cards(text, count);
  if (cards) return *cards;
  fields.refuse(
      Phrase("trick.task.bad_cards", {{"key", key.name}, {"value", excerpt(text)}, {"count", count}}));
  return std::nullopt;
}

Cards posed_hand(const Posing& posing, Method method) {
  const Wrap wrap = kWrap.read<Wrap>(posing.fields);
  if (const std::optional<Cards> hand = linked_cards(posing.fields, kHand, 5)) return *hand;
  Random random(posing.seed);
  return deal_hand(random, method, wrap);
}

}  // namespace kavics::trick
