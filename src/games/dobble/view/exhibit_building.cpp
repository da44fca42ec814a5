// A puzzle: fill seven cards with three of seven symbols each.
#include "games/dobble/model/number_list.h"
#include "games/dobble/model/puzzles.h"
#include "games/dobble/model/symbols.h"
#include "games/dobble/view/exhibit.h"
#include "games/dobble/view/plane.h"
#include "ui/widgets/confetti.h"

namespace kavics::dobble {
namespace {

constexpr int kPlaces = 3;
constexpr int kCount = full_count(kPlaces);
constexpr int kPairs = kCount * (kCount - 1) / 2;

class Building : public Exhibit {
 public:
  explicit Building(Fields& fields) {
    const std::vector<int> places = read_numbers(fields, kBuiltPlaces, 0, kCount);
    for (int place = 0; place < std::min(count_of(places), kCount * kPlaces); ++place) {
      if (places[place] != 0) toggle(cards_[place / kPlaces], places[place]);
    }
  }

  void save(Link& link) const override {
    std::vector<int> places;
    for (const Card& card : cards_) {
      for (int place = 0; place < kPlaces; ++place)
        places.push_back(place < count_of(card) ? card[place] : 0);
    }
    while (!places.empty() && places.back() == 0) places.pop_back();
    write_numbers(link, kBuiltPlaces, places);
  }

  std::string figure(Ui& ui, Rect stage) override {
    gallery_.fetch(ui);
    const Rect palette = stage.cut_bottom(std::min({stage.w / kCount, stage.h * 0.2f, 76.f}), kSmallGap);
    const float radius = std::min(stage.h * 0.145f, stage.w * 0.125f);
    const Point reach{std::min(stage.w / 2 - radius - 6, stage.h * 0.62f),
                      (stage.h - 2 * radius - 12) / 1.9f};
    for (int card = 0; card < kCount; ++card) {
      const Point way = polar(card * kFullTurn / kCount - kPi / 2, 1);
      discs_[card] = {stage.centre() + Point{way.x * reach.x, (way.y + 0.05f) * reach.y}, radius};
    }
    std::string remark = show_pairs(ui, stage);
    show_cards(ui, stage);
    show_palette(ui, palette);
    if (is_solved_) confetti(ui, stage, stage.centre());
    return remark;
  }

  void controls(Ui& ui, Flow& flow) override {
    if (!flow.button({"clear", ui.say("dobble.clear")})) return;
    cards_ = Deck(kCount);
    current_ = 0;
  }

 private:
  std::string show_pairs(Ui& ui, Rect stage) {
    int right = 0;
    std::string clash;
    for (int a = 0; a < kCount; ++a) {
      for (int b = a + 1; b < kCount; ++b) {
        const Fit fit = fit_of(cards_[a], cards_[b], kPlaces);
        const float width = stage.shorter() < kTight ? 2 : 3.5f;
        if (fit == Fit::wrong) {
          ui.paint.dashes(discs_[a].centre, discs_[b].centre, ui.theme.second, width);
          const int count = count_of(shared(cards_[a], cards_[b]));
          clash = ui.say("dobble.build.clash", {{"one", a + 1}, {"other", b + 1}, {"shared", count}});
        } else {
          ui.paint.line(discs_[a].centre, discs_[b].centre,
                        fit == Fit::right ? ui.theme.first : ui.theme.line, fit == Fit::right ? width : 1);
        }
        right += fit == Fit::right ? 1 : 0;
      }
    }
    is_solved_ = right == kPairs && std::all_of(cards_.begin(), cards_.end(), is_full);
    if (is_solved_) return ui.say("dobble.build.solved");
    return clash.empty() ? ui.say("dobble.build.progress", {{"right", right}, {"pairs", kPairs}}) : clash;
  }

  static bool is_full(const Card& card) { return card.size() == kPlaces; }

  void show_cards(Ui& ui, Rect stage) {
    const Ui::Group group(ui, {"cards", Role::board, ui.say("dobble.length"), stage});
    for (int card = 0; card < kCount; ++card) {
      const Disc disc = discs_[card];
      const std::string name =
          ui.say("dobble.card", {{"number", card + 1}, {"symbols", gallery_.list(cards_[card])}});
      if (card == current_) ui.paint.disc(disc.centre, disc.radius + 6, kGold);
      draw_blank(ui, disc, card == current_ ? kNavy : ui.theme.line);
      for (int place = 0; place < kPlaces; ++place) {
        const Point at = disc.at(polar(place * kFullTurn / kPlaces - kPi / 2, 0.55f));
        if (place < count_of(cards_[card])) {
          gallery_.draw(ui, cards_[card][place], at, disc.radius * 0.62f);
        } else {
          ui.paint.ring(at, disc.radius * 0.24f, kSlate.faded(0.3f), 1.5f);
        }
      }
      // A small card has no room for its number between the symbols.
      const Point corner = disc.at(polar(-kPi / 6, 1.15f));
      if (disc.radius < kTinyCell) ui.paint.disc(corner, 9, kMist);
      ui.paint.text(disc.radius < kTinyCell ? corner : disc.centre, concat({card + 1}), kCaption, kNavy);
      if (ui.add({.id = concat({"card/", card}),
                  .role = Role::toggle,
                  .label = name,
                  .rect = disc.rect(),
                  .on = card == current_,
                  .current = card == current_,
                  .round = true})) {
        current_ = card;
      }
    }
  }

  void show_palette(Ui& ui, Rect rect) {
    const Ui::Group board(ui, {"palette", Role::board, ui.say("dobble.palette"), rect});
    Card& card = cards_[current_];
    for (int symbol = 1; symbol <= kCount; ++symbol) {
      const Disc disc{rect.column(symbol - 1, kCount, 0).centre(), rect.h * 0.4f};
      const bool on = holds(card, symbol);
      if (!symbol_button(ui, gallery_, concat({"symbol/", symbol}), symbol, disc, on, on ? kGold : Colour()))
        continue;
      toggle(card, symbol);
      if (card.size() > kPlaces) card.erase(card.begin());
      // A card that is full and fits passes the turn to the next that is not.
      const auto clashes = [&](const Card& other) {
        return &other != &card && fit_of(card, other, kPlaces) == Fit::wrong;
      };
      const auto next = std::find_if_not(cards_.begin(), cards_.end(), is_full);
      if (is_full(card) && next != cards_.end() && std::none_of(cards_.begin(), cards_.end(), clashes)) {
        current_ = static_cast<int>(next - cards_.begin());
      }
    }
  }

  Gallery gallery_{Symbols().keys(kCount)};
  Deck cards_{kCount};
  Disc discs_[kCount];
  int current_ = 0;
  bool is_solved_ = false;
};

}  // namespace

std::unique_ptr<Exhibit> open_building(Fields& fields) { return std::make_unique<Building>(fields); }

}  // namespace kavics::dobble
