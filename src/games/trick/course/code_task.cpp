// Invent a code for three cards from a small deck. It is tried on every hand, and fails where two look alike.
#include "games/trick/course/card_task.h"
#include "games/trick/model/code.h"

namespace kavics::trick {
namespace {

constexpr Key kCodeDeck = Key::number("deck", Key::Role::start, kLeastCodeDeck, kLargestCodeDeck, 6);
constexpr Key kLowest = Key::text("from", Key::Role::start);
// Of a hand in the list, which is three small cards.
constexpr float kHandAspect = 1.6f;
constexpr float kTrialTime = 1200;

Card posed_lowest(Fields& fields, int deck) {
  const Card lowest = linked_cards(fields, kLowest, 1).value_or(Cards{card_of(2, 2)})[0];
  if (rank_of(lowest) + deck - 1 > kRanks)
    fields.refuse(Phrase("trick.task.code.bad_from", {{"value", write_card(lowest)}, {"deck", deck}}));
  return lowest;
}

// A tap is the edit hand:N, which opens a hand, or card:N, which picks a card of the open one.
struct CodeScene {
  Action show(Ui& ui, Rect area) const {
    const Stage stage = lay_felt(ui, area);
    Action action;
    if (!is_solved && !ui.on_paper)
      show_open_hand(ui, area.cut_top(std::max(area.h * 0.34f, kLeastRowHeight)), action);
    show_hands(ui, area, action);
    return action;
  }

  static std::string say(const Catalogue& strings, std::string_view name, Arguments arguments = {}) {
    return strings.say(concat({"trick.task.code.", name}), arguments);
  }
  Action opening(int hand) const {
    return Action::edit(concat({"hand:", (hand + code.hands()) % code.hands()}));
  }
  // Twins are shown only once the code has been tried.
  bool is_marked(int hand) const { return is_tried && code.twin(hand).has_value(); }
  std::string sign(int card) const { return rank_sign(rank_of(lowest + card)); }

  std::string signs(std::span<const int> cards) const {
    return join_each(cards, ", ", [this](int card) { return sign(card); });
  }

  void draw_hand(Ui& ui, Rect cell, int hand, bool has_passed) const {
    const Rect tile = cell.inset(cell.h < kTinyCell ? 1 : 3);
    const Colour ground = has_passed ? kTeal : is_marked(hand) ? kRust : kBlack.faded(0.2f);
    ui.on_paper ? ui.paint.stroke(tile, ui.theme.line, kSmallGap, 1.5f)
                : ui.paint.fill(tile, ground, kSmallGap);
    if (hand == open && !is_solved && !ui.on_paper) ui.paint.stroke(tile, kGold, kSmallGap, 2.5f);
    const Rect inside = tile.inset(tile.w * 0.06f, 0);
    const Code& listed = key ? *key : code;
    const Code::Layout cards = listed.layout(hand);
    // The hands with the open one's lowest two cards have only two messages of those between them.
    const bool is_rival = holds(cards, code.sorted(open)[0]) && holds(cards, code.sorted(open)[1]);
    if (hint == 1 && is_rival) ui.paint.fill(tile, kGold.faded(0.35f), kSmallGap);
    for (int i = 0; i < count_of(cards); ++i) {
      const Rect column = inside.column(i, count_of(cards), tile.w * 0.03f);
      const bool is_shown = listed.is_laid(hand) && i < 2;
      const float height = std::min(std::max(column.w / kCardAspect, kPadding), tile.h - 4);
      if (is_shown)
        ui.paint.fill(Rect::around(column.centre(), column.w, height),
                      ui.on_paper ? ui.theme.well : kCardPaper, 3);
      const Colour ink = is_shown               ? ink_of(suit_of(lowest))
                         : listed.is_laid(hand) ? ui.theme.chalk
                                                : ui.theme.mist;
      ui.paint.text(column.centre(), sign(cards[i]),
                    {column.w < kTagHeight ? kSmall.size : kHeading.size, is_shown}, ink);
    }
  }

  std::string hand_name(const Catalogue& strings, int hand) const {
    const std::string cards = signs(code.sorted(hand));
    if (!code.is_laid(hand)) return say(strings, "hand", {{"cards", cards}});
    const Code::Layout laid = code.layout(hand);
    return say(strings, is_marked(hand) ? "hand_marked" : "hand_laid",
               {{"cards", cards}, {"shown", signs(std::span(laid).first(2))}});
  }

  void show_hands(Ui& ui, Rect rect, Action& action) const {
    const std::vector<Rect> cells = cells_in(rect, code.hands(), kHandAspect);
    const float tried = is_solved ? ui.motion.appear("trick/trial", kTrialTime) * code.hands() : 0;
    const Ui::Group group(ui, {"trick/hands", Role::board, say(ui, "hands"), rect});
    for (int hand = 0; hand < code.hands(); ++hand) {
      draw_hand(ui, cells[hand], hand, hand < tried);
      if (ui.add({.id = concat({"trick/hands/", hand}),
                  .role = is_solved ? Role::text : Role::toggle,
                  .label = hand_name(ui, hand),
                  .rect = cells[hand],
                  .on = hand == open,
                  .current = hand == open})) {
        action = opening(hand);
        ui.focus("trick/hand");
      }
    }
  }

  // The open hand, between buttons for the hands beside it, since the list may be too fine for a finger.
  void show_open_hand(Ui& ui, Rect rect, Action& action) const {
    const auto turns = [&](Rect side, std::string_view name, Icon picture) {
      const Rect place = Rect::around(side.centre() - Point{0, kTagHeight / 2}, kTouchSize / 2);
      return button(ui, place, {concat({"trick/", name}), say(ui, name), Look::glass, picture});
    };
    if (turns(rect.cut_left(kTouchSize), "earlier", Icon::back)) action = opening(open - 1);
    if (turns(rect.cut_right(kTouchSize), "later", Icon::forward)) action = opening(open + 1);
    const Ui::Group group(ui, {"trick/hand", Role::board, hand_name(ui, open), rect});
    const Row row(rect.inset(4, 0), 3);
    const Code::Layout laid = code.layout(open);
    for (int i = 0; i < count_of(laid); ++i) {
      const int card = code.sorted(open)[i];
      const auto role = place_among(laid, card);
      lay_card(ui, concat({"trick/open-", i}), {lowest + card, row.place(i), true, first == card});
      if (first ? first == card : code.is_laid(open))
        row.tag(ui, i,
                !first && role == 2 ? ui.say("trick.tag.hidden") : concat({first ? 1 : role + 1, "."}));
      if (ui.add({.id = concat({"trick/open-", i}),
                  .role = Role::toggle,
                  .label = card_name(ui, lowest + card),
                  .rect = row.target(i),
                  .on = first == card})) {
        action = Action::edit(concat({"card:", card}));
      }
    }
  }

  const Code& code;
  Card lowest;
  int open;
  std::optional<int> first;
  bool is_tried;
  bool is_solved;
  int hint;
  // A code that works, which the last hint lists in place of the pupil's.
  const Code* key;
};

class CodeTask final : public Task {
 public:
  explicit CodeTask(const Posing& posing)
      : Task(posing),
        deck_(kCodeDeck.read(posing.fields)),
        lowest_(posed_lowest(posing.fields, deck_)),
        code_(deck_) {}

  Actions solution() const override { return {Code::sound(deck_).text()}; }
  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"deck", deck_}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return say(strings, "right", {{"hands", code_.hands()}});
    if (tries() == 0) return {};
    const std::optional<int> hand = code_.twin(open_) ? open_ : code_.first_twin();
    if (!hand) return say(strings, "mended");
    const Code::Layout own = code_.layout(*hand);
    return say(strings, "wrong",
               {{"shown", signs(std::span(own).first(2))},
                {"one", sign(own[2])},
                {"other", sign(code_.layout(*code_.twin(*hand))[2])}});
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, deck_ <= kLargestClockDeck ? "by_clock" : "by_sum",
               {{"low", sign(0)}, {"high", sign(deck_ - 1)}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    const Code code = *Code::read(deck_, action);
    const std::optional<int> hand = code.first_twin();
    if (!hand) return say(strings, "title");
    return say(strings, "alike",
               {{"one", signs(code.sorted(*hand))}, {"other", signs(code.sorted(*code.twin(*hand)))}});
  }

  std::vector<std::string> rules(const Catalogue& strings) const override {
    return {say(strings, "rule"), say(strings, "how")};
  }

  // Other cards would need the very same code.
  std::string twin_keys() const override {
    return concat(
        {kCodeDeck.name, "=", deck_ < kCodeDeck.most ? deck_ + 1 : deck_ - 1, "&", kLowest.name, "=2C"});
  }

  Offers offers(const Catalogue& strings) const override {
    return {check_offer(strings, code_.count_laid() == code_.hands() ? code_.text() : "")};
  }

  std::string draft() const override { return code_.count_laid() == 0 ? "" : code_.text(); }

 private:
  std::string sign(int card) const { return board().sign(card); }

  std::string signs(std::span<const int> cards) const { return board().signs(cards); }

  void save_question(Link& link) const override {
    kCodeDeck.write(link, deck_);
    kLowest.write_text(link, write_card(lowest_));
  }

  Result<Mark> mark(std::string_view action) override {
    const std::optional<Code> code = Code::read(deck_, action);
    if (!code || code->count_laid() < code->hands()) return unknown(action);
    code_ = *code;
    open(code_.first_twin().value_or(open_));
    return code_.first_twin() ? Mark::wrong : Mark::right;
  }

  bool restore_draft(std::string_view text) override {
    const std::optional<Code> code = Code::read(deck_, text);
    if (!code) return false;
    code_ = *code;
    open_next();
    return true;
  }

  void open(int hand) {
    open_ = hand;
    first_.reset();
  }

  // The next hand that needs work, if there is one.
  void open_next() {
    for (int step = 0; step < code_.hands(); ++step) {
      const int hand = (open_ + step) % code_.hands();
      if (!code_.is_laid(hand) || board().is_marked(hand)) return open(hand);
    }
  }

  void pick(int card) {
    if (!first_ || *first_ == card) {
      first_ = first_ ? std::nullopt : std::optional(card);
      return;
    }
    code_.lay(open_, *std::exchange(first_, std::nullopt), card);
    open_next();
  }

  Printing on_paper() const override { return {{960, std::ceil(code_.hands() / 7.f) * 86 + kPadding}, 0}; }

  Scene scene() const override { return board(); }
  CodeScene board() const {
    return {code_,       lowest_,     open_,       first_,
            tries() > 0, is_solved(), hint_step(), hint_step() == 2 ? &*sound_ : nullptr};
  }
  void give_hint(int /*step*/) override { sound_ = Code::sound(deck_); }

  void change(std::string_view text) override {
    const auto number = static_cast<int>(*parse_count(text.substr(text.find(':') + 1)));
    text.starts_with("hand") ? open(number) : pick(number);
  }

  int deck_;
  Card lowest_;
  Code code_;
  std::optional<Code> sound_;
  int open_ = 0;
  // The card of the open hand that has been tapped to go first.
  std::optional<int> first_;
};

}  // namespace

std::unique_ptr<Task> pose_code(const Posing& posing) { return std::make_unique<CodeTask>(posing); }

}  // namespace kavics::trick
