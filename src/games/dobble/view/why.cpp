#include "games/dobble/view/why.h"

#include "games/dobble/model/puzzles.h"
#include "games/dobble/view/exhibit.h"
#include "ui/widgets/choice.h"

namespace kavics::dobble {
namespace {

enum Step : uint8_t { kOneSymbol = 1, kAllCards, kLines, kSlopes, kPrime, kField };

constexpr int kOrder = kUsualSize - 1;
constexpr int kApple = 1;
// The card that the counting starts from. It has no apple.
constexpr int kFirstCard = line_card(kOrder, 1, 2);

}  // namespace

Why::Why(const Start& start) : Lesson(start, "dobble", kField), cards_(plain_cards(*full_deck(kUsualSize))) {}

void Why::enter(int step) {
  set_numbers(step >= kPrime ? 4 : kOrder, step == kField);
  if (step < kSlopes) marks_ = {};
  if (step == kSlopes) marks_.cards = {line_card(kOrder, 1, 0), line_card(kOrder, 1, 3)};
}

// Starts with the slopes 0 and 2, which go wrong when the order is even.
void Why::set_numbers(int order, bool is_field) {
  is_field_ = is_field;
  lines_ = is_field ? *full_deck(order + 1) : lines_over(Arithmetic::modulo(order));
  marks_ = {{line_card(order, 0, 1), line_card(order, 2, 1)}};
}

std::string Why::figure(Ui& ui, Rect stage, int step) {
  cards_.gallery().fetch(ui);
  if (step <= kAllCards) return show_count(ui, stage, step == kAllCards);
  if (step == kLines) return show_lines(ui, stage);
  if (step >= kPrime) choose_numbers(ui, stage, step == kField);
  return show_slopes(ui, stage);
}

std::string Why::show_count(Ui& ui, Rect stage, bool of_all) {
  const Point centre = stage.centre();
  const float radius = std::max(stage.shorter() / 2, 1.f);
  const Card& card = cards_.deck()[kFirstCard];
  const auto angle = [](int place) { return place * kFullTurn / kUsualSize - kPi / 2; };
  for (int place = 0; place < kUsualSize; ++place) {
    if (holds(marks_.symbols, card[place]))
      show_branch(ui, centre, radius, angle(place), card[place], of_all);
  }
  draw_blank(ui, {centre, radius * 0.46f}, ui.theme.first);
  const Ui::Group board(ui, {"plane", Role::board, ui.say("why.figure"), stage});
  for (int place = 0; place < kUsualSize; ++place) {
    const bool on = holds(marks_.symbols, card[place]);
    const Disc disc{centre + polar(angle(place), radius * 0.32f), radius * 0.105f};
    if (symbol_button(ui, cards_.gallery(), concat({"symbol/", card[place]}), card[place], disc, on,
                      on ? kGold : Colour())) {
      toggle(marks_.symbols, card[place]);
    }
  }
  const int count = count_of(marks_.symbols);
  const int total = of_all ? 1 + count * kOrder : count;
  ui.paint.text(centre, concat({total}), {std::max(radius * 0.17f, kStrong.size), true}, kNavy);
  if (count == 0) return {};
  const std::string key =
      concat({"dobble.why.", of_all ? "cards" : "apples", count == kUsualSize ? ".all" : ""});
  return ui.say(key, {{"symbols", count}, {"total", total}});
}

// The cards that meet the first one in `symbol`: all seven, or the one with the apple.
void Why::show_branch(Ui& ui, Point centre, float radius, float angle, int symbol, bool of_all) {
  const float grown = ease_out(ui.motion.appear(concat({"branch/", symbol}), kSlow));
  const Point root = centre + polar(angle, radius * 0.32f);
  const Disc twig{mix(root, centre + polar(angle, radius * 0.76f), grown), radius * 0.23f * grown + 1};
  ui.paint.line(root, twig.centre, kGold, 4);
  if (!of_all) {
    const int card = card_with(cards_.deck(), kApple, symbol);
    cards_.draw(ui, card, twig, ui.theme.line);
    cards_.ring_symbol(ui, card, symbol, twig, kGold);
    return;
  }
  for (int other = 0; other < kOrder; ++other) {
    const Point at =
        twig.at(other == 0 ? Point() : polar(angle + kPi + other * kFullTurn / (kOrder - 1), 0.7f));
    draw_blank(ui, {at, twig.radius * 0.3f}, ui.theme.line);
    cards_.gallery().draw(ui, symbol, at, twig.radius * 0.4f);
  }
}

std::string Why::show_lines(Ui& ui, Rect stage) {
  std::vector<int>& symbols = marks_.symbols;
  if (const int symbol = show_grid(ui, stage, cards_.gallery(), lines_, marks_, true, false)) {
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
                {{"name", cards_.gallery().name(symbol)}});
}

std::string Why::show_slopes(Ui& ui, Rect stage) {
  const int size = count_of(lines_[0]);
  if (const int symbol = show_grid(ui, stage, cards_.gallery(), lines_, marks_, !is_field_)) {
    // A direction turns the dashed line about its first point, and a point slides it there.
    const Card& line = lines_[marks_.cards[1]];
    marks_.cards[1] = card_with(lines_, symbol, symbol <= size ? line[1] : line[0]);
  }
  if (marks_.cards[0] == marks_.cards[1]) return ui.say("dobble.why.same");
  const Card both = shared(lines_[marks_.cards[0]], lines_[marks_.cards[1]]);
  if (both.size() != 1)
    return ui.say(both.empty() ? "dobble.why.never" : "dobble.why.often", {{"times", count_of(both)}});
  return ui.say(both[0] > size ? "dobble.why.cross" : "dobble.why.direction",
                {{"name", cards_.gallery().name(both[0])}});
}

void Why::choose_numbers(Ui& ui, Rect& stage, bool offers_field) {
  constexpr int kLeastOrder = 3;
  const int order = count_of(lines_[0]) - 1;
  Choice numbers{.id = "numbers",
                 .label = ui.say("dobble.why.numbers"),
                 .chosen = offers_field ? is_field_ : order - kLeastOrder};
  if (offers_field) {
    numbers.options = {{"modulo", ui.say("dobble.modulo", {{"order", order}})},
                       {"field", ui.say("dobble.field", {{"order", order}})}};
  } else {
    for (int each = kLeastOrder; each <= kOrder; ++each)
      numbers.options.push_back({concat({each}), concat({each, "×", each})});
  }
  const Rect row = stage.cut_top(kTouchSize, kSmallGap);
  const auto picked =
      choice(ui, Rect::around(row.centre(), std::min(choice_width(ui, numbers), row.w), row.h), numbers);
  if (picked) set_numbers(offers_field ? order : kLeastOrder + *picked, offers_field && *picked == 1);
}

}  // namespace kavics::dobble
