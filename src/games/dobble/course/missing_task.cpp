// Work out the cards that a full deck has lost. A wrong card is shown beside one that it does not fit.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/marks.h"

namespace kavics::dobble {
namespace {

constexpr Key kLost = Key::number("lost", Key::Role::start, 1, 2, 2);
// Of a larger deck only the cards with one symbol are on show.
constexpr int kMostShown = 13;

// A tap on a symbol is an edit that names it.
struct MissingScene {
  int size() const { return count_of(puzzle.missing[0]); }
  int symbols() const { return full_count(size()); }
  bool is_large() const { return symbols() > kMostShown; }
  bool is_solved() const { return found.size() == puzzle.missing.size(); }

  Action show(Ui& ui, Rect area) const {
    const DeckStage stage(ui, area, "missing", size());
    if (is_solved()) {
      show_cards(ui, area, stage.gallery);
      return {};
    }
    Deck present = puzzle.present;
    present.insert(present.end(), found.begin(), found.end());
    show_clue(ui, area, stage.gallery, present, lost, hint);
    if (ui.on_paper) area.cut_bottom(kGap);
    const float share = is_large()                        ? (ui.on_paper ? 0.25f : 0.52f)
                        : symbols() * kTouchSize > area.w ? 0.26f
                                                          : 0.14f;
    const Rect palette = area.cut_bottom(std::max(area.h * share, kTouchSize), 4);
    if (!ui.on_paper)
      draw_trays(ui, area.cut_bottom(std::min(area.h * 0.18f, kSmallCell), 4), stage.gallery, puzzle, found,
                 draft);
    show_cards(ui, area, stage.gallery);
    const int symbol = show_palette(ui, palette, stage.gallery,
                                    {symbols(), draft, last, counts ? &puzzle.present : nullptr});
    return symbol == 0 ? Action() : Action::edit(concat({symbol}));
  }

  void show_cards(Ui& ui, Rect rect, const Gallery& gallery) const {
    Deck all = puzzle.present;
    if (is_solved()) all.insert(all.end(), found.begin(), found.end());
    std::vector<int> shown;
    for (int card = 0; card < count_of(all); ++card) {
      if (!is_large() || is_solved() || ui.on_paper || holds(all[card], std::max(last, 1)))
        shown.push_back(card);
    }
    Card complete;
    for (int symbol = 1; symbol <= symbols() && counts && !is_solved(); ++symbol) {
      if (uses_of(puzzle.present, symbol) == size()) complete.push_back(symbol);
    }
    const std::vector<Disc> discs = discs_in(rect, count_of(shown), 0.88f);
    const Ui::Group group(ui, {"cards", Role::group, ui.say("dobble.task.cards"), rect});
    for (int place = 0; place < count_of(shown); ++place) {
      const int card = shown[place];
      const RingCard look{all[card], size(), witness == card ? ui.theme.second : Colour(), draft,
                          witness == card ? Card() : complete};
      show_ring_card(ui, gallery, discs[place], look, card, Role::image, card >= count_of(puzzle.present));
    }
  }

  const Shortfall& puzzle;
  Deck found;
  Card draft;
  std::optional<int> witness;
  int last;
  bool counts;
  Deck lost;
  int hint;
};

class MissingTask final : public DeckTask {
 public:
  explicit MissingTask(const Posing& posing)
      : DeckTask(posing, {3, 4, 5, 6, 8}, 4), puzzle_(posing.seed, size(), kLost.read(posing.fields)) {}

  Actions solution() const override {
    Actions all;
    for (const Card& card : still_missing()) all.push_back(write_list(card));
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    if (!found_.empty()) return say(strings, "next");
    return say(strings, "ask",
               {{"count", count_of(puzzle_.missing)}, {"size", size()}, {"cards", symbols()}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return say(strings, "right", {{"size", size()}});
    if (!witness_) return {};
    return say(strings, "wrong",
               {{"card", *witness_ + 1},
                {"names", picture_names(strings, shared(puzzle_.present[*witness_], draft_))}});
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"cards", card_names(strings, is_solved() ? found_ : still_missing())}});
  }

  std::string hint(const Catalogue& strings, int step) const override {
    return step < count_hints() ? say_clue(strings, still_missing(), step) : answer(strings);
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return picture_names(strings, *read_card(action));
  }

  Offers offers(const Catalogue& strings) const override {
    Offers all{check_offer(strings, count_of(draft_) == size() ? write_list(draft_) : "")};
    if (symbols() > kMostShown)
      all.push_back({.id = "count", .label = strings.say("dobble.missing.count"), .on = counts_});
    return all;
  }

  Upshot choose(std::string_view /*id*/) override {
    counts_ = !counts_;
    return {};
  }

  // A wrong answer stays as the draft, so that it can be mended. 0 says that it has been taken apart.
  std::string draft() const override { return draft_.empty() && tries() > 0 ? "0" : write_list(draft_); }

 private:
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
      if (std::ranges::count(*card, symbol) > 1) return std::nullopt;
    }
    return card;
  }

  void save_more(Link& link) const override { kLost.write(link, count_of(puzzle_.missing)); }

  Result<Mark> mark(std::string_view action) override {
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

  void change(std::string_view tapped) override {
    const auto symbol = static_cast<int>(*parse_count(tapped));
    Card card = draft_;
    toggle(card, symbol);
    if (count_of(card) > size()) card.erase(card.end() - 2);
    set_draft(card);
    last_ = symbol;
  }

  // One lost card is circled, and more are written down.
  std::string answer_on_paper(const Catalogue& strings, int /*round*/) const override {
    const Card lettered = puzzle_.missing.size() > 1 ? palette() : Card();
    return say(strings, "answer", {{"cards", card_names(strings, puzzle_.missing, lettered)}});
  }
  Printing on_paper() const override {
    const Point stage = size() == 3 ? Point{860, 200} : Point{960, symbols() * 15 + 170.f};
    return {stage, puzzle_.missing.size() > 1 ? 2 : 0};
  }

  Scene scene() const override {
    return MissingScene{puzzle_, found_, draft_, witness_, last_, counts_, still_missing(), hint_step()};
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
