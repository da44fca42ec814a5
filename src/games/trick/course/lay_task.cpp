// Lay out a hand. The magician reads whatever four are shown, so every layout that works is right.
#include "games/trick/course/card_task.h"
#include "games/trick/model/round.h"
#include "games/trick/view/board.h"
#include "games/trick/view/crib.h"

namespace kavics::trick {
namespace {

class LayTask final : public CardTask {
 public:
  explicit LayTask(const Posing& posing)
      : CardTask(posing), method_(kMethod.read<Method>(posing.fields)), hand_(posed_hand(posing, method_)) {}

  Actions solution() const override { return {lower_case(write_cards(lay_out(method_, hand_)))}; }
  std::string question(const Ui& ui) const override { return say(ui, concat({"ask.", word(method_)})); }

  std::string feedback(const Ui& ui) const override {
    if (!shown_) return {};
    return say_reading(ui, is_solved() ? "trick.right.assistant" : "trick.wrong.assistant", method_,
                       read_shown(method_, *shown_));
  }

  std::string answer(const Ui& ui) const override { return hint(ui, hint_steps()); }

  std::string name_of(const Ui& ui, std::string_view action) const override {
    std::vector<std::string> names;
    for (const std::string_view card : split(action, '-')) names.push_back(card_name(ui, *read_card(card)));
    return join(names, ", ");
  }

  std::vector<std::string> rules(const Ui& ui) const override { return rules_of(ui, method_); }

  int hint_steps() const override { return 3; }

  std::string hint(const Ui& ui, int step) const override {
    return say_reading(ui, concat({"trick.hint.assistant.", word(method_), ".", step}), method_, aim());
  }

  std::vector<Button> buttons(const Ui& ui) const override {
    if (!shown_ || is_solved()) return {};
    return {again_button(ui)};
  }

  std::string press(Ui& ui, std::string_view /*id*/) override {
    shown_.reset();
    ui.focus("trick/hand");
    return {};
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

  Result<Mark> act(std::string_view action) override {
    const Result<Cards> cards = read_own(action, kFifth);
    if (!cards) return cards.problem();
    shown_ = Shown{(*cards)[0], (*cards)[1], (*cards)[2], (*cards)[3]};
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

  std::string show_table(Ui& ui, Rect area, int hint) override {
    if (shown_) {
      show_outcome(ui, area, method_, *shown_, hidden());
      return {};
    }
    crib_.show(ui, area, method_, kLeastLayingHeight + kTouchSize);
    const bool by_suit = method_ == Method::suit;
    const Cards lit = hint >= (by_suit ? 1 : 2) ? Cards{aim().base, aim().named} : Cards();
    const std::optional<Card> tapped = show_laying(ui, area, {hand_, laid_, lit, !by_suit, false});
    if (!tapped || std::erase(laid_, *tapped) > 0) return {};
    if (count_of(laid_) + 1 < kFifth) {
      laid_.push_back(*tapped);
      return {};
    }
    ui.focus("task/again");
    return concat({draft(), "-", write_card(*tapped)});
  }

  Method method_;
  Cards hand_;
  Cards laid_;
  // The last answer, while the magician's reply is on the table.
  std::optional<Shown> shown_;
  Crib crib_;
};

}  // namespace

std::unique_ptr<Task> pose_lay(const Posing& posing) { return std::make_unique<LayTask>(posing); }

}  // namespace kavics::trick
