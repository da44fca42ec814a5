// Work out the cards that a full deck has lost. A wrong card is shown beside one that it does not fit.
#include "games/dobble/course/deck_task.h"

namespace kavics::dobble {
namespace {

constexpr Key kLost = Key::number("lost", Key::Role::start, 1, 2, 2);
// Of a larger deck only the cards with one symbol are on show.
constexpr int kMostShown = 13;

class MissingTask final : public DeckTask {
 public:
  explicit MissingTask(const Posing& posing)
      : DeckTask(posing, {3, 4, 5, 6, 8}, 4), puzzle_(posing.seed, size(), kLost.read(posing.fields)) {}

  Actions solution() const override {
    Actions all;
    for (const Card& card : still_missing()) all.push_back(write_list(card));
    return all;
  }

  std::string question(const Ui& ui) const override {
    if (!found_.empty()) return say(ui, "next");
    return say(ui, "ask", {{"count", count_of(puzzle_.missing)}, {"size", size()}, {"cards", symbols()}});
  }

  std::string feedback(const Ui& ui) const override {
    if (is_solved()) return say(ui, "right", {{"size", size()}});
    if (!witness_) return {};
    return say(
        ui, "wrong",
        {{"card", *witness_ + 1}, {"names", picture_names(ui, shared(puzzle_.present[*witness_], draft_))}});
  }

  std::string answer(const Ui& ui) const override {
    std::vector<std::string> cards;
    for (const Card& card : is_solved() ? found_ : still_missing()) cards.push_back(picture_names(ui, card));
    return say(ui, "answer", {{"cards", join(cards, " · ")}});
  }

  std::string hint(const Ui& ui, int step) const override {
    return step == 1 ? say(ui, "hint", {{"size", size()}}) : answer(ui);
  }

  std::string name_of(const Ui& ui, std::string_view action) const override {
    return picture_names(ui, *read_card(action));
  }

  std::vector<Button> buttons(const Ui& ui) const override {
    if (is_solved()) return {};
    std::vector<Button> all{check_button(ui, count_of(draft_) == size())};
    if (is_large()) all.push_back({.id = "count", .label = ui.say("dobble.missing.count"), .on = counts_});
    return all;
  }

  std::string press(Ui& /*ui*/, std::string_view id) override {
    if (id != "count") return write_list(draft_);
    counts_ = !counts_;
    return {};
  }

  // A wrong answer stays as the draft, so that it can be mended. 0 says that it has been taken apart.
  std::string draft() const override { return draft_.empty() && tries() > 0 ? "0" : write_list(draft_); }

 private:
  bool is_large() const { return symbols() > kMostShown; }

  Deck still_missing() const {
    Deck left = puzzle_.missing;
    std::erase_if(left, [this](const Card& card) { return is_found(card); });
    return left;
  }

  bool is_found(const Card& card) const {
    return std::any_of(found_.begin(), found_.end(),
                       [&](const Card& own) { return count_of(shared(own, card)) == size(); });
  }

  // Different symbols, no more than a card holds.
  std::optional<Card> read_card(std::string_view text) const {
    std::optional<Card> card = read_list(text, 1, symbols());
    if (!card || count_of(*card) > size()) return std::nullopt;
    for (const int symbol : *card) {
      if (std::count(card->begin(), card->end(), symbol) > 1) return std::nullopt;
    }
    return card;
  }

  void save_more(Link& link) const override { kLost.write(link, count_of(puzzle_.missing)); }

  Result<Mark> act(std::string_view action) override {
    const std::optional<Card> card = read_card(action);
    if (!card || count_of(*card) < size()) return unknown(action);
    if (is_found(*card)) return Phrase("dobble.task.missing.again");
    // Symbols of which no two are on a card that is here can only be a missing card.
    for (int other = 0; other < count_of(puzzle_.present); ++other) {
      const Card both = shared(puzzle_.present[other], *card);
      if (both.size() < 2) continue;
      draft_ = *card;
      witness_ = other;
      last_ = both[0];
      return Mark::wrong;
    }
    found_.push_back(*card);
    set_draft({});
    return found_.size() == puzzle_.missing.size() ? Mark::right : Mark::step;
  }

  bool restore_draft(std::string_view text) override {
    const std::optional<Card> card = text == "0" ? Card() : read_card(text);
    if (card && *card != draft_) set_draft(*card);
    return card.has_value();
  }

  void set_draft(const Card& card) {
    draft_ = card;
    witness_.reset();
    last_ = card.empty() ? 0 : card.back();
  }

  void choose(int symbol) {
    Card card = draft_;
    toggle(card, symbol);
    if (count_of(card) > size()) card.erase(card.end() - 2);
    set_draft(card);
    last_ = symbol;
  }

  void show_cards(Ui& ui, Rect rect, const Gallery& gallery) const {
    Deck all = puzzle_.present;
    if (is_solved()) all.insert(all.end(), found_.begin(), found_.end());
    std::vector<int> shown;
    for (int card = 0; card < count_of(all); ++card) {
      if (!is_large() || is_solved() || holds(all[card], std::max(last_, 1))) shown.push_back(card);
    }
    Card complete;
    for (int symbol = 1; symbol <= symbols() && counts_ && !is_solved(); ++symbol) {
      if (puzzle_.uses(symbol) == size()) complete.push_back(symbol);
    }
    const Tiling tiling(rect, count_of(shown));
    const Ui::Group group(ui, {"cards", Role::group, ui.say("dobble.task.cards"), rect});
    for (int place = 0; place < count_of(shown); ++place) {
      const int card = shown[place];
      const Disc tile = tiling.disc(place);
      const RingCard look{all[card], size(), witness_ == card ? ui.theme.second : Colour(), draft_,
                          witness_ == card ? Card() : complete};
      show_ring_card(ui, gallery, {tile.centre, tile.radius * 0.88f}, look, card, Role::image,
                     card >= count_of(puzzle_.present));
    }
  }

  std::string show_deck(Ui& ui, Rect area, int /*hint*/) override {
    const Gallery& gallery = pictures(ui);
    if (is_solved()) {
      show_cards(ui, area, gallery);
      return {};
    }
    const float share = is_large() ? 0.52f : symbols() * kTouchSize > area.w ? 0.26f : 0.14f;
    const Rect palette = area.cut_bottom(std::max(area.h * share, kTouchSize), 4);
    draw_trays(ui, area.cut_bottom(std::min(area.h * 0.18f, kSmallCell), 4), gallery, puzzle_, found_,
               draft_);
    show_cards(ui, area, gallery);
    if (const int symbol =
            show_palette(ui, palette, gallery, {symbols(), draft_, last_, counts_ ? &puzzle_ : nullptr}))
      choose(symbol);
    return {};
  }

  Shortfall puzzle_;
  Deck found_;
  Card draft_;
  // The card that shares too much with the draft, once that has been checked.
  std::optional<int> witness_;
  // The symbol last tapped, or 0.
  int last_ = 0;
  bool counts_ = false;
};

}  // namespace

std::unique_ptr<Task> pose_missing(const Posing& posing) { return std::make_unique<MissingTask>(posing); }

}  // namespace kavics::dobble
