#include "games/trick/model/big_deck.h"
#include "games/trick/model/method.h"
#include "games/trick/view/figures.h"
#include "games/trick/view/game.h"
#include "maths/permutation.h"
#include "ui/explorer.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::trick {
namespace {

enum Tool : uint8_t { kClocks, kOrders, kBig, kCounting };
constexpr std::string_view kToolWords[] = {"clock", "orders", "big", "limit"};
constexpr std::string_view kUsualNumbers = "7-23-58-91-110";

Cards usual_pair() { return {card_of(2, 3), card_of(2, 11)}; }
Cards usual_hand() { return {3, 12, 20, 29, 44}; }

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

std::vector<int> numbers_from(Fields& fields, std::string_view key) {
  const std::string text = fields.word(key, kUsualNumbers);
  std::vector<int> numbers;
  for (const int64_t number : parse_counts(text).value_or(std::vector<int64_t>())) {
    numbers.push_back(static_cast<int>(std::min<int64_t>(number, kBigDeck)));
  }
  if (numbers.size() != 5 || repeated(numbers) || holds(numbers, kBigDeck)) {
    fields.refuse(Phrase("trick.bad_numbers", {{"value", excerpt(text)}}));
  }
  return numbers;
}

// On the stage, since the panel may be scrolled to anywhere.
void show_warning(Ui& ui, Rect stage, std::string_view text) {
  const Rect box = stage.cut_bottom(paragraph_height(ui, text, kStrong, stage.w - 2 * kGap) + 2 * kGap);
  ui.paint.fill(box, kRust, kButtonRadius);
  paragraph(ui, box.inset(kGap), text, kStrong, kWhite, kCentre);
  ui.describe("trick/warning", Role::alert, text, box);
}

class Explore final : public Explorer {
 public:
  explicit Explore(const Start& start)
      : Explorer(start, kToolWords),
        method_(static_cast<Method>(start.fields.choice("method", kMethodWords))),
        pair_(cards_from(start.fields, "pair", usual_pair())),
        hand_(cards_from(start.fields, "hand", usual_hand())),
        order_(static_cast<int>(start.fields.number("order", 1, factorial(ordered_by(method_)), 1))),
        numbers_(numbers_from(start.fields, "numbers")),
        typed_(numbers_),
        deck_(static_cast<int>(start.fields.number("deck", kLeastDeck, kLargestDeck, kBigDeck))) {
    if (start.fields.has("own")) own_ = numbers_from(start.fields, "own");
    if (suit_of(pair_[0]) != suit_of(pair_[1])) {
      start.fields.refuse(Phrase("trick.bad_pair", {{"value", write_cards(pair_)}}));
    }
  }

 private:
  std::string figure(Ui& ui, Rect stage) override {
    ui.paint.fill(stage, kFelt, kCardRadius);
    const Ui::Group group(ui, {"stage", Role::group, ui.say("why.figure"), stage});
    const Rect rect = inside_stage(stage);
    if (tool() == kOrders) return ordering(ui, rect, ordered_by(method_), order_);
    if (tool() == kBig) {
      std::string remark = big_hand(ui, rect, numbers_);
      if (const auto twice = repeated(typed_))
        show_warning(ui, rect, ui.say("trick.repeated", {{"card", *twice}}));
      return remark;
    }
    if (tool() == kCounting) return counting(ui, rect, deck_);
    return method_ == Method::suit ? pair_clock(ui, rect, pair_) : hand_clock(ui, rect, hand_);
  }

  void controls(Ui& ui, Flow& flow) override {
    std::string topic = concat({"trick.", kToolWords[tool()]});
    if (tool() <= kOrders) {
      if (flow.choose("method", concat({topic, ".size"}), kMethodWords, method_)) order_ = 1;
      topic += concat({".", word(method_)});
    }
    if (tool() == kClocks) flow.prompt(ui.say(concat({topic, ".try"})));
    if (tool() == kBig) show_dealing(ui, flow);
    if (!ui.is_figure) flow.note(ui.say(concat({topic, ".about"})));
    if (tool() == kBig) show_numbers(ui, flow);
  }

  // What the open tool shows, and whatever has been changed in the others.
  void save_settings(Link& link) const override {
    const bool has_pair = tool() == kClocks && method_ == Method::suit;
    const bool has_hand = tool() == kClocks && method_ == Method::deck;
    const std::string numbers = join_numbers(numbers_, "-");
    if (tool() <= kOrders || method_ != Method::suit) link.set("method", word(method_));
    if (has_pair || pair_ != usual_pair()) link.set("pair", write_cards(pair_));
    if (has_hand || hand_ != usual_hand()) link.set("hand", write_cards(hand_));
    if (tool() == kOrders || order_ != 1) link.set("order", order_);
    if (tool() == kCounting || deck_ != kBigDeck) link.set("deck", deck_);
    if (tool() == kBig || numbers != kUsualNumbers) link.set("numbers", numbers);
    if (!own_.empty()) link.set("own", join_numbers(own_, "-"));
  }

  std::vector<Made> made_in(const Fields& fields) const override {
    Made numbers = made(fields, "numbers", kBig);
    if (numbers.text == kUsualNumbers) numbers.text.clear();
    return {numbers, made(fields, "own", kBig)};
  }

  void show_dealing(Ui& ui, Flow& flow) {
    const std::string pressed =
        flow.buttons({{"trick/deal", ui.say("trick.deal")},
                      {"undo", ui.say("play.undo"), Look::plain, Icon::undo, !own_.empty()}});
    if (pressed == "undo") typed_ = numbers_ = std::exchange(own_, {});
    if (pressed != "trick/deal") return;
    if (own_.empty()) own_ = numbers_;
    Random random(ui.host.fresh_seed());
    typed_ = numbers_ = deal(random, 5, 0, kBigDeck - 1);
  }

  void show_numbers(Ui& ui, Flow& flow) {
    if (!ui.is_figure) flow.note(ui.say("trick.big.magician"));
    for (int i = 0; i < count_of(typed_); ++i) {
      const std::string name = ui.say("trick.big.card", {{"place", i + 1}});
      if (flow.step(concat({"trick/number-", i + 1}), name, typed_[i], 0, kBigDeck - 1)) own_.clear();
    }
    if (!repeated(typed_)) numbers_ = typed_;
  }

  Method method_;
  Cards pair_;
  Cards hand_;
  int order_;
  std::vector<int> numbers_;
  std::vector<int> typed_;  // may repeat a number, which `numbers_` never does
  std::vector<int> own_;    // the numbers that dealing has replaced, if it has
  int deck_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<Explore>(start); }

}  // namespace kavics::trick
