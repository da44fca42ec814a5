// Lay out a hand. The magician reads whatever four are shown, so every layout that works is right.
#include "games/trick/course/card_task.h"
#include "games/trick/model/trick.h"

namespace kavics::trick {
namespace {

class LayTask final : public MethodTask {
 public:
  explicit LayTask(const Posing& posing) : MethodTask(posing), hand_(posed_hand(posing, method_)) {}

  Actions solution() const override { return {lower_case(write_cards(lay_out(method_, hand_)))}; }

  std::string feedback(const Catalogue& strings) const override {
    if (!shown_) return {};
    return say_reading(strings, is_solved() ? "trick.right.assistant" : "trick.wrong.assistant", method_,
                       read_shown(method_, *shown_));
  }

  std::string answer(const Catalogue& strings) const override { return hint(strings, count_hints()); }

  std::string hint(const Catalogue& strings, int step) const override {
    return say_reading(strings, concat({"trick.hint.assistant.", word(method_), ".", step}), method_, aim());
  }

  void try_again() override { shown_.reset(); }

  Offers offers(const Catalogue& strings) const override {
    return shown_ ? Offers{again_offer(strings)} : Offers();
  }

  std::string draft() const override { return write_cards(laid_); }

 private:
  Reading aim() const { return read_shown(method_, lay_out(method_, hand_)); }

  Card hidden() const {
    return *std::find_if(hand_.begin(), hand_.end(), [this](Card card) { return !holds(*shown_, card); });
  }

  Result<Cards> read_own(std::string_view text, int count) const {
    const Result<Cards> cards = read_cards(text, count);
    if (!cards) return cards.problem();
    for (const Card card : *cards) {
      if (!holds(hand_, card)) return Phrase("trick.not_in_hand", {{"card", write_card(card)}});
    }
    return *cards;
  }

  void save_question(Link& link) const override {
    kMethod.write(link, method_);
    kHand.write_text(link, write_cards(hand_));
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<Cards> cards = read_own(action, kFifth);
    if (!cards) return cards.problem();
    shown_ = first_four(*cards);
    laid_.clear();
    return read_shown(method_, *shown_).named == hidden() ? Mark::right : Mark::wrong;
  }

  bool restore_draft(std::string_view text) override {
    const Result<Cards> cards = read_own(text, std::min(count_of(split(text, '-')), kFifth - 1));
    if (!cards) return false;
    laid_ = *cards;
    shown_.reset();
    return true;
  }

  // The card is laid down, or picked up again.
  void change(std::string_view card) override { toggle(laid_, *read_card(card)); }

  Scene scene() const override {
    if (!shown_) return Laying{method_, hand_, laid_, hint_step()};
    return Reveal{.method = method_,
                  .shown = *shown_,
                  .hidden = hidden(),
                  .said = is_solved() ? 0 : read_shown(method_, *shown_).named,
                  .step = Reveal::kAtOnce};
  }

  Printing on_paper() const override { return {{400, method_ == Method::suit ? 340.f : 430.f}, 0}; }

  Cards hand_;
  Cards laid_;
  // The last answer, while the magician's reply is on the table.
  std::optional<Shown> shown_;
};

}  // namespace

std::unique_ptr<Task> pose_lay(const Posing& posing) { return std::make_unique<LayTask>(posing); }

}  // namespace kavics::trick
