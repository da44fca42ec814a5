#include "course/why.h"
#include "games/dobble/course/flower.h"
#include "games/dobble/view/game.h"
#include "games/dobble/view/pieces.h"
#include "games/dobble/view/plane.h"

namespace kavics::dobble {
namespace {

enum WhyTopic : uint8_t { kOneSymbol = 1, kAllCards, kLines, kSlopes, kPrime, kField };

constexpr Step kSteps[] = {
    Step::prediction("1", 3, 2),  Step::prediction("2", 3, 1).formerly("kind=most&symbols=8"),
    Step::prediction("2b", 3, 2), Step::prediction("3", 3, 2).formerly("kind=cross&symbols=8"),
    Step::prediction("4", 3, 3),  Step::prediction("5", 3, 2),
    Step::prediction("5b", 3, 3), Step::prediction("5c", 3, 2),
    Step::prediction("6", 3, 1),  Step::task_alone("7", "kind=most&symbols=6|9|10|12"),
};

constexpr int kOrder = kUsualSize - 1;
constexpr int kApple = 1;
// The card that the counting starts from. It has no apple.
constexpr int kFirstCard = line_card(kOrder, 1, 2);

// Count to 57, turn cards into lines, add the slopes, and see why a prime matters.
class DobbleWhy final : public Why {
 public:
  explicit DobbleWhy(const Start& start) : Why(start, kSteps), gallery_(plain_gallery(kUsualSize)) {}

 private:
  std::string figure(Ui& ui, Rect stage, int step) override {
    gallery_.fetch(ui);
    if (step == kAllCards && part() > 1) return show_symbols(ui, stage);
    if (is_asking()) {
      show_asked(ui, stage, step);
      return {};
    }
    if (step <= kAllCards) return show_count(ui, stage, step == kAllCards);
    if (step == kLines) return show_lines(ui, stage);
    if (step >= kPrime) choose_numbers(ui, stage, step == kField);
    return show_slopes(ui, stage);
  }

  void enter(int step) override {
    const bool has_gaps = step == kPrime && part() > 1;
    set_numbers(step >= kPrime && !has_gaps ? 4 : kOrder, step == kField && !is_asking());
    if (step < kSlopes) marks_ = {};
    if (step == kLines) marks_.cards = {line_card(kOrder, 1, 3)};
    if (step == kSlopes) marks_.cards = {line_card(kOrder, 1, 0), line_card(kOrder, 1, 3)};
    if (has_gaps) marks_.cards = {line_card(kOrder, 0, 0), line_card(kOrder, 3, 2)};
    if (step == kPrime && is_asking()) marks_.columns = 2;
    marks_.has_gaps = has_gaps;
  }

  void keep(Dials& dials, int step) override {
    if (step >= kPrime) {
      const int before = count_of(lines_[0]) - 1;
      int order = before;
      int field = is_field_ ? 1 : 0;
      dials.keep("order", order, 2, kOrder);
      dials.keep("field", field, 0, step == kField ? 1 : 0);
      const bool is_field = field == 1 && full_deck(order + 1);
      if (order != before || is_field != is_field_) set_numbers(order, is_field);
    }
    const bool is_flower = step <= kAllCards;
    dials.keep("symbols", marks_.symbols, 1, count_of(lines_));
    dials.keep("cards", marks_.cards, 0, is_flower ? kOrder : count_of(lines_) - 1, step >= kSlopes);
    if (is_flower) {
      std::erase_if(marks_.symbols, [this](int symbol) { return !holds(lines_[kFirstCard], symbol); });
    } else {
      for (std::vector<int>* picked : {&marks_.symbols, &marks_.cards})
        picked->resize(std::min(count_of(*picked), 2));
    }
  }

  std::string show_count(Ui& ui, Rect stage, bool of_all) {
    const Flower flower{stage, kUsualSize};
    const Card& card = lines_[kFirstCard];
    for (int place = 0; place < kUsualSize; ++place) show_branch(ui, flower, place, of_all);
    draw_blank(ui, flower.heart(), ui.theme.first);
    const Ui::Group board(ui, {"plane", Role::board, ui.say("why.figure"), stage});
    for (int place = 0; place < kUsualSize; ++place) {
      const bool on = holds(marks_.symbols, card[place]);
      const Disc disc = flower.symbol(place);
      if (symbol_button(ui, gallery_, concat({"symbol/", card[place]}), card[place], disc, on,
                        on ? kGold : Colour())) {
        toggle(marks_.symbols, card[place]);
      }
    }
    const int count = count_of(marks_.symbols);
    const int total = of_all ? 1 + count * kOrder : count;
    const Disc heart = flower.heart();
    ui.paint.text(heart.centre, concat({total}), {std::max(heart.radius * 0.37f, kStrong.size), true}, kNavy);
    if (count == 0) return {};
    const std::string key =
        concat({"dobble.why.", of_all ? "cards" : "apples", count == kUsualSize ? ".all" : ""});
    return ui.say(key, {{"symbols", count}, {"total", total}});
  }

  // The cards that meet the first one in its symbol at `place`: all seven, or the one with the apple.
  void show_branch(Ui& ui, const Flower& flower, int place, bool of_all) {
    const int symbol = lines_[kFirstCard][place];
    const Point root = flower.symbol(place).centre;
    Disc twig = flower.twig(place);
    const bool is_open = holds(marks_.symbols, symbol);
    if (ui.add({.id = concat({"branch/", symbol}),
                .role = Role::image,
                .label = ui.say(is_open ? "dobble.why.branch" : "dobble.why.branch.closed",
                                {{"name", gallery_.name(symbol)}}),
                .rect = twig.rect(),
                .round = true,
                .tappable = true})) {
      toggle(marks_.symbols, symbol);
    }
    if (!is_open) return draw_closed_twig(ui, flower, place);
    const float grown = ease_out(ui.motion.appear(concat({"branch/", symbol}), kSlow));
    twig = {mix(root, twig.centre, grown), twig.radius * grown + 1};
    ui.paint.line(root, twig.centre, kGold, 4);
    if (of_all) return draw_bunch(ui, gallery_, twig, symbol, kOrder, ui.theme.line);
    const float inwards = std::atan2(root.y - twig.centre.y, root.x - twig.centre.x);
    const auto around = [&](int step, int steps, float reach) {
      return twig.at(polar(inwards + step * kFullTurn / steps, reach));
    };
    // Its other six symbols play no part in the argument, so they are only dots.
    draw_blank(ui, twig, kGold);
    gallery_.draw(ui, symbol, around(0, 2, 0.46f), twig.radius * 0.72f);
    gallery_.draw(ui, kApple, around(1, 2, 0.46f), twig.radius * 0.72f);
    for (const int dot : {3, 4, 5, 11, 12, 13})
      ui.paint.disc(around(dot, 16, 0.74f), twig.radius * 0.09f, kMist);
  }

  // The eight cards with the apple, which share nothing else.
  std::string show_symbols(Ui& ui, Rect stage) {
    const Flower flower{stage, kUsualSize};
    const Ui::Group board(ui, {"plane", Role::board, ui.say("why.figure"), stage});
    for (int card = 0; card < kUsualSize; ++card) {
      const bool is_open = holds(marks_.cards, card);
      const Disc twig = flower.twig(card);
      if (is_open) {
        ui.paint.line(flower.heart().centre, twig.centre, kGold, 4);
        draw_ring_card(ui, gallery_, twig, {lines_[card], kUsualSize, kGold, {kApple}});
      } else {
        draw_closed_twig(ui, flower, card);
      }
      const std::string symbols = is_open ? gallery_.list(lines_[card]) : "?";
      if (ui.add(card_node(ui, card, symbols, twig, is_asking() ? Role::image : Role::toggle, is_open)))
        toggle(marks_.cards, card);
    }
    const Disc heart{flower.heart().centre, flower.heart().radius * 0.75f};
    ui.paint.disc(heart.centre, heart.radius, ui.theme.light_square);
    gallery_.draw(ui, kApple, heart.centre, heart.radius * 1.2f);
    const int count = count_of(marks_.cards);
    return count == 0 ? "" : ui.say("dobble.why.symbols", {{"cards", count}, {"total", 1 + count * kOrder}});
  }

  // The figure as far as it gives nothing away.
  void show_asked(Ui& ui, Rect stage, int step) {
    if (step > kAllCards) {
      show_grid(ui, stage, gallery_, lines_, marks_, true, marks_.has_gaps);
      return;
    }
    const Flower flower{stage, kUsualSize};
    const Disc card{flower.heart().centre, flower.heart().radius * 1.5f};
    draw_ring_card(ui, gallery_, card, {lines_[kFirstCard], kUsualSize, ui.theme.first});
    ui.describe("card", Role::image, gallery_.list(lines_[kFirstCard]), card.rect());
    if (step == kAllCards) return;
    const Point corner = stage.square().at(0.87f, 0.13f);
    gallery_.draw(ui, kApple, corner, card.radius * 0.4f);
  }

  std::string show_lines(Ui& ui, Rect stage) {
    std::vector<int>& symbols = marks_.symbols;
    if (const int symbol = show_grid(ui, stage, gallery_, lines_, marks_, true, false)) {
      if (symbols.size() == 2) symbols.clear();
      toggle(symbols, symbol);
      if (symbols.size() == 2) {
        const int card = card_with(lines_, symbols[0], symbols[1]);
        std::erase(marks_.cards, card);
        marks_.cards.push_back(card);
      }
      if (marks_.cards.size() > 2) marks_.cards.erase(marks_.cards.begin());
    }
    if (marks_.cards.size() < 2) return marks_.cards.empty() ? "" : ui.say("dobble.why.one_line");
    const int symbol = shared(lines_[marks_.cards[0]], lines_[marks_.cards[1]])[0];
    return ui.say(symbol > kUsualSize ? "dobble.why.cross" : "dobble.why.parallel",
                  {{"name", gallery_.name(symbol)}});
  }

  std::string show_slopes(Ui& ui, Rect stage) {
    const int size = count_of(lines_[0]);
    if (const int symbol = show_grid(ui, stage, gallery_, lines_, marks_, !is_field_)) {
      // A direction turns the dashed line about its first point, and a point slides it there.
      const Card& line = lines_[marks_.cards[1]];
      marks_.cards[1] = card_with(lines_, symbol, symbol <= size ? line[1] : line[0]);
    }
    if (marks_.cards[0] == marks_.cards[1]) return ui.say("dobble.why.same");
    const Card both = shared(lines_[marks_.cards[0]], lines_[marks_.cards[1]]);
    if (both.size() != 1)
      return ui.say(both.empty() ? "dobble.why.never" : "dobble.why.often", {{"times", count_of(both)}});
    return ui.say(both[0] > size ? "dobble.why.cross" : "dobble.why.direction",
                  {{"name", gallery_.name(both[0])}});
  }

  void choose_numbers(Ui& ui, Rect& stage, bool offers_field) {
    constexpr int kLeastOrder = 3;
    const int order = count_of(lines_[0]) - 1;
    Choice numbers{.id = "numbers", .label = ui.say("dobble.why.numbers"), .chosen = order - kLeastOrder};
    for (int each = kLeastOrder; each <= kOrder; ++each)
      numbers.options.push_back({concat({each}), concat({each, "×", each})});
    if (offers_field) {
      numbers.options = {{"modulo", ui.say("dobble.modulo", {{"order", order}})},
                         {"field", ui.say("dobble.field", {{"order", order}})}};
      numbers.chosen = is_field_;
    }
    const Rect row = stage.cut_top(kTouchSize, kSmallGap);
    const auto picked =
        choice(ui, Rect::around(row.centre(), std::min(choice_width(ui, numbers), row.w), row.h), numbers);
    if (picked) set_numbers(offers_field ? order : kLeastOrder + *picked, offers_field && *picked == 1);
  }

  // Starts with the slopes 0 and 2, which go wrong when the order is even.
  void set_numbers(int order, bool is_field) {
    is_field_ = is_field;
    lines_ = is_field ? *full_deck(order + 1) : lines_over(Arithmetic::modulo(order));
    marks_ = {.cards = {line_card(order, 0, 1), line_card(order, 2, 1)}, .has_gaps = marks_.has_gaps};
  }

  Gallery gallery_;
  Deck lines_;
  bool is_field_ = false;
  Marks marks_;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<DobbleWhy>(start); }

}  // namespace kavics::dobble
