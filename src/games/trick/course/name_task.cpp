// Name the card. A wrong one is met with what the assistant would have had to show for it.
#include "games/trick/course/card_task.h"
#include "games/trick/model/trick.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

Shown posed_four(const Posing& posing, Method method) {
  const std::optional<Cards> cards = linked_cards(posing.fields, kShown, 4);
  if (!cards) return lay_out(method, posed_hand(posing, method));
  const Shown shown = first_four(*cards);
  if (const Problem problem = check_shown(method, shown)) posing.fields.refuse(*problem);
  return shown;
}

class NameTask final : public MethodTask {
 public:
  explicit NameTask(const Posing& posing)
      : MethodTask(posing), shown_(posed_four(posing, method_)), reading_(read_shown(method_, shown_)) {}

  Actions solution() const override { return {lower_case(write_card(reading_.named))}; }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (said_ == 0) return {};
    const int steps = steps_between(method_, reading_.base, said_);
    const std::string_view key = is_other_suit()     ? "trick.task.name.other_suit"
                                 : said_order() == 0 ? "trick.task.name.too_far"
                                                     : "trick.task.name.other_order";
    return strings.say(key, {{"card", card_name(strings, said_)},
                             {"base", card_name(strings, reading_.base)},
                             {"steps", strings.say("trick.steps", {{"count", steps}})},
                             {"most", factorial(ordered_by(method_))},
                             {"order", order_name(strings, ordered_by(method_), std::max(said_order(), 1))}});
  }

  std::string answer(const Catalogue& strings) const override {
    return say_reading(strings, concat({"trick.how.", word(method_), ".4"}), method_, reading_);
  }

  std::string hint(const Catalogue& strings, int step) const override {
    if (step == count_hints()) return answer(strings);
    return say_reading(strings, concat({"trick.hint.magician.", word(method_), ".", step}), method_,
                       reading_);
  }

 private:
  bool is_other_suit() const { return method_ == Method::suit && suit_of(said_) != suit_of(reading_.base); }

  // The order that would have named the last answer, or 0.
  int said_order() const {
    if (said_ == 0 || is_other_suit()) return 0;
    const int steps = steps_between(method_, reading_.base, said_);
    return steps <= factorial(ordered_by(method_)) ? steps : 0;
  }

  void save_question(Link& link) const override {
    kMethod.write(link, method_);
    kShown.write_text(link, write_cards(shown_));
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<Card> card = read_card(action);
    if (!card) return card.problem();
    if (holds(shown_, *card)) return Phrase("trick.on_table", {{"card", write_card(*card)}});
    said_ = *card;
    return said_ == reading_.named ? Mark::right : Mark::wrong;
  }

  Scene scene() const override {
    if (is_solved())
      return Reveal{.method = method_, .shown = shown_, .hidden = said_, .step = Reveal::kAtOnce};
    return Naming{method_, shown_, std::max(hint_step(), said_ != 0 ? 1 : 0), said_order(), true};
  }

  Printing on_paper() const override { return {{400, method_ == Method::suit ? 230.f : 350.f}, 0}; }

  Shown shown_;
  Reading reading_;
  Card said_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_name(const Posing& posing) { return std::make_unique<NameTask>(posing); }

}  // namespace kavics::trick
