// A puzzle: work out the two cards that a deck of 55 lacks.
#include "games/dobble/model/number_list.h"
#include "games/dobble/model/puzzles.h"
#include "games/dobble/view/exhibit.h"
#include "games/dobble/view/pieces.h"
#include "games/dobble/view/strip.h"
#include "ui/widgets/confetti.h"

namespace kavics::dobble {
namespace {

constexpr int kSymbols = full_count(kUsualSize);

class Missing : public Exhibit {
 public:
  Missing(Fields& fields, uint32_t seed) : seed_(seed), puzzle_(seed), cards_(plain_cards(puzzle_.present)) {
    // A link holds the symbols that were accepted, so it gives away no more than has been found.
    for (const int symbol : read_numbers(fields, kFoundSymbols, 1, kSymbols)) choose(symbol);
    last_ = 0;
  }

  void save(Link& link) const override {
    std::vector<int> chosen;
    for (const Card& card : found_) chosen.insert(chosen.end(), card.begin(), card.end());
    chosen.insert(chosen.end(), draft_.begin(), draft_.end());
    kSeed.write(link, seed_);
    write_numbers(link, kFoundSymbols, chosen);
  }

  Cards* cards() override { return &cards_; }

  std::string figure(Ui& ui, Rect stage) override {
    cards_.gallery().fetch(ui);
    const Rect row = Strip::cut_from(stage);
    if (stage.h > kTight) {
      draw_trays(ui, stage.cut_top(std::min(stage.w / 17, kTouchSize), kSmallGap), cards_.gallery(), puzzle_,
                 found_, draft_);
    }
    const Palette palette{kSymbols, draft_, last_, counts_ ? &puzzle_ : nullptr};
    if (const int symbol = show_palette(ui, stage, cards_.gallery(), palette)) choose(symbol);
    std::vector<int> shown;
    for (int card = 0; card < kShopCards; ++card) {
      if (last_ == 0 || holds(puzzle_.present[card], last_)) shown.push_back(card);
    }
    const int witness = rival_ == 0 ? -1 : card_with(puzzle_.present, last_, rival_);
    if (std::exchange(has_changed_, false)) {
      strip_.turn_to(
          witness < 0 ? 0 : static_cast<int>(std::find(shown.begin(), shown.end(), witness) - shown.begin()));
    }
    strip_.show(ui, row, cards_, shown, {witness});
    if (found_.size() == 2) confetti(ui, stage, stage.centre());
    return remark(ui);
  }

  void controls(Ui& ui, Flow& flow) override {
    const std::string pressed =
        flow.buttons({{.id = "count", .label = ui.say("dobble.missing.count"), .on = counts_},
                      {"clear", ui.say("dobble.clear")}});
    if (pressed == "count") counts_ = !counts_;
    if (pressed != "clear") return;
    draft_.clear();
    if (found_.size() == 2) found_.clear();
    last_ = rival_ = 0;
  }

 private:
  // Two symbols can be on a missing card together only if no card that is there holds both.
  void choose(int symbol) {
    last_ = symbol;
    rival_ = 0;
    has_changed_ = true;
    const auto is_found_on = [symbol](const Card& card) { return holds(card, symbol); };
    const auto on_found = std::count_if(found_.begin(), found_.end(), is_found_on);
    if (puzzle_.uses(symbol) + on_found == kUsualSize) return;
    for (const int other : draft_) {
      if (other != symbol && card_with(puzzle_.present, symbol, other) >= 0) rival_ = other;
    }
    if (rival_ != 0) return;
    toggle(draft_, symbol);
    if (puzzle_.which(draft_) >= 0) found_.push_back(std::exchange(draft_, {}));
  }

  std::string remark(const Ui& ui) const {
    const Gallery& gallery = cards_.gallery();
    if (found_.size() == 2)
      return ui.say("dobble.missing.solved", {{"name", gallery.name(shared(found_[0], found_[1])[0])}});
    if (last_ == 0) return {};
    const Arguments values{{"name", gallery.name(last_)},
                           {"other", gallery.name(std::max(rival_, 1))},
                           {"uses", puzzle_.uses(last_)},
                           {"chosen", count_of(draft_)}};
    if (rival_ != 0) return ui.say("dobble.missing.together", values);
    if (puzzle_.uses(last_) == kUsualSize) return ui.say("dobble.missing.complete", values);
    const bool is_done = !found_.empty() && holds(found_[0], last_) && !holds(draft_, last_);
    return ui.say(is_done ? "dobble.missing.found" : "dobble.missing.short", values);
  }

  uint32_t seed_;
  Shortfall puzzle_;
  Cards cards_;
  Strip strip_;
  Deck found_;
  Card draft_;
  int last_ = 0;   // the symbol last tapped
  int rival_ = 0;  // one in the draft that kept it out
  bool has_changed_ = false;
  bool counts_ = false;
};

}  // namespace

std::unique_ptr<Exhibit> open_missing(Fields& fields, uint32_t seed) {
  return std::make_unique<Missing>(fields, seed);
}

}  // namespace kavics::dobble
