#include "games/trick/view/explore.h"

#include "games/trick/model/big_deck.h"
#include "games/trick/view/figures.h"
#include "maths/permutation.h"
#include "ui/widgets/panel.h"

namespace kavics::trick {
namespace {

enum Tool : uint8_t { kClocks, kOrders, kBig, kCounting };
constexpr std::string_view kToolWords[] = {"clock", "orders", "big", "limit"};

Cards cards_from(Fields& fields, std::string_view key, const Cards& fallback) {
  if (!fields.has(key)) return fallback;
  const Result<Cards> cards = read_cards(fields.exact(key), count_of(fallback));
  if (!cards) fields.refuse(cards.problem());
  return cards ? *cards : fallback;
}

std::optional<int> repeated(std::span<const int> numbers) {
  for (size_t i = 0; i < numbers.size(); ++i) {
    if (holds(numbers.first(i), numbers[i])) return numbers[i];
  }
  return std::nullopt;
}

std::vector<int> numbers_from(Fields& fields) {
  const std::string text = fields.word("numbers", "7-23-58-91-110");
  std::vector<int> numbers;
  for (const int64_t number : parse_counts(text).value_or(std::vector<int64_t>())) {
    numbers.push_back(static_cast<int>(std::min<int64_t>(number, kBigDeck)));
  }
  if (numbers.size() != 5 || repeated(numbers) || holds(numbers, kBigDeck)) {
    fields.refuse(Phrase("trick.bad_numbers", {{"value", excerpt(text)}}));
  }
  return numbers;
}

}  // namespace

Explore::Explore(const Start& start)
    : Explorer(start, "trick", kToolWords),
      method_(static_cast<Method>(start.fields.choice("method", kMethodWords))),
      pair_(cards_from(start.fields, "pair", {card_of(2, 3), card_of(2, 11)})),
      hand_(cards_from(start.fields, "hand", {3, 12, 20, 29, 44})),
      order_(static_cast<int>(start.fields.number("order", 1, factorial(ordered_by(method_)), 1))),
      numbers_(numbers_from(start.fields)),
      typed_(numbers_),
      deck_(static_cast<int>(start.fields.number("deck", kLeastDeck, kLargestDeck, kBigDeck))) {
  if (suit_of(pair_[0]) != suit_of(pair_[1])) {
    start.fields.refuse(Phrase("trick.bad_pair", {{"value", write_cards(pair_)}}));
  }
}

void Explore::save_settings(Link& link) const {
  if (tool() <= kOrders) link.set("method", word(method_));
  if (tool() == kClocks && method_ == Method::suit) link.set("pair", write_cards(pair_));
  if (tool() == kClocks && method_ == Method::deck) link.set("hand", write_cards(hand_));
  if (tool() == kOrders) link.set("order", order_);
  if (tool() == kCounting) link.set("deck", deck_);
  if (tool() != kBig) return;
  std::vector<std::string> numbers;
  for (const int number : numbers_) numbers.push_back(concat({number}));
  link.set("numbers", join(numbers, "-"));
}

std::string Explore::figure(Ui& ui, Rect stage) {
  ui.paint.fill(stage, kFelt, kCardRadius);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("why.figure"), stage});
  const Rect rect = inside_stage(stage);
  if (tool() == kOrders) return ordering(ui, rect, ordered_by(method_), order_);
  if (tool() == kBig) return big_hand(ui, rect, numbers_);
  if (tool() == kCounting) return counting(ui, rect, deck_);
  return method_ == Method::suit ? pair_clock(ui, rect, pair_) : hand_clock(ui, rect, hand_);
}

void Explore::controls(Ui& ui, Flow& flow) {
  std::string topic = concat({"trick.", kToolWords[tool()]});
  if (tool() <= kOrders) {
    if (flow.choose("method", concat({topic, ".size"}), kMethodWords, method_)) order_ = 1;
    topic += concat({".", word(method_)});
  }
  if (tool() == kClocks) flow.prompt(ui.say(concat({topic, ".try"})));
  if (tool() == kBig && !flow.buttons({{"trick/deal", ui.say("trick.deal")}}).empty()) {
    Random random(ui.host.fresh_seed());
    typed_ = numbers_ = deal(random, 5, 0, kBigDeck - 1);
  }
  flow.note(ui.say(concat({topic, ".about"})));
  if (tool() == kBig) show_numbers(ui, flow);
}

void Explore::show_numbers(Ui& ui, Flow& flow) {
  flow.note(ui.say("trick.big.magician"));
  for (int i = 0; i < count_of(typed_); ++i) {
    const std::string name = ui.say("trick.big.card", {{"place", i + 1}});
    if (const auto number =
            flow.stepper({concat({"trick/number-", i + 1}), name, typed_[i], 0, kBigDeck - 1})) {
      typed_[i] = static_cast<int>(*number);
    }
    if (holds(std::span(typed_).first(i), typed_[i]))
      flow.alert(ui.say("trick.repeated", {{"card", typed_[i]}}));
  }
  if (!repeated(typed_)) numbers_ = typed_;
}

}  // namespace kavics::trick
