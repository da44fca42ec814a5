#include "games/dobble/view/why.h"

#include "games/dobble/model/puzzles.h"
#include "games/dobble/model/symbols.h"
#include "games/dobble/view/size_choice.h"

namespace kavics::dobble {
namespace {

enum Step : uint8_t { kOneSymbol = 1, kAllCards, kLines, kSlopes, kPrime, kField };

constexpr int kOrder = kUsualSize - 1;
constexpr int kApple = 1;
// The card that the counting starts from. It has no apple.
constexpr int kFirstCard = line_card(kOrder, 1, 2);

}  // namespace

DobbleWhy::DobbleWhy(const Start& start)
    : Why(start, "dobble", kField), gallery_(Symbols().keys(full_count(kUsualSize))) {}

void DobbleWhy::enter(int step) {
  set_numbers(step >= kPrime ? 4 : kOrder, step == kField);
  if (step < kSlopes) marks_ = {};
  if (step == kLines) marks_.cards = {line_card(kOrder, 1, 3)};
  if (step == kSlopes) marks_.cards = {line_card(kOrder, 1, 0), line_card(kOrder, 1, 3)};
}

// Starts with the slopes 0 and 2, which go wrong when the order is even.
void DobbleWhy::set_numbers(int order, bool is_field) {
  is_field_ = is_field;
  lines_ = is_field ? *full_deck(order + 1) : lines_over(Arithmetic::modulo(order));
  marks_ = {{line_card(order, 0, 1), line_card(order, 2, 1)}};
}

std::string DobbleWhy::figure(Ui& ui, Rect stage, int step) {
  gallery_.fetch(ui);
  if (step <= kAllCards) return show_count(ui, stage, step == kAllCards);
  if (step == kLines) return show_lines(ui, stage);
  if (step >= kPrime) choose_numbers(ui, stage, step == kField);
  return show_slopes(ui, stage);
}

std::string DobbleWhy::show_count(Ui& ui, Rect stage, bool of_all) {
  const Point centre = stage.centre();
  const float radius = std::max(stage.shorter() / 2, 1.f);
  const Card& card = lines_[kFirstCard];
  const auto angle = [](int place) { return place * kFullTurn / kUsualSize - kPi / 2; };
  for (int place = 0; place < kUsualSize; ++place) {
    show_branch(ui, centre + polar(angle(place), radius * 0.32f),
                {centre + polar(angle(place), radius * 0.76f), radius * 0.23f}, card[place], of_all);
  }
  draw_blank(ui, {centre, radius * 0.46f}, ui.theme.first);
  const Ui::Group board(ui, {"plane", Role::board, ui.say("why.figure"), stage});
  for (int place = 0; place < kUsualSize; ++place) {
    const bool on = holds(marks_.symbols, card[place]);
    const Disc disc{centre + polar(angle(place), radius * 0.32f), radius * 0.105f};
    if (symbol_button(ui, gallery_, concat({"symbol/", card[place]}), card[place], disc, on,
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
void DobbleWhy::show_branch(Ui& ui, Point root, Disc twig, int symbol, bool of_all) {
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
  if (!is_open) {
    ui.paint.line(root, twig.centre, ui.theme.line, 3);
    ui.paint.disc(twig.centre, twig.radius, ui.theme.dark_square);
    ui.paint.text(twig.centre, "?", {std::max(std::round(twig.radius * 0.7f), kStrong.size), true},
                  ui.theme.muted);
    return;
  }
  const float grown = ease_out(ui.motion.appear(concat({"branch/", symbol}), kSlow));
  twig = {mix(root, twig.centre, grown), twig.radius * grown + 1};
  ui.paint.line(root, twig.centre, kGold, 4);
  const float inwards = std::atan2(root.y - twig.centre.y, root.x - twig.centre.x);
  const auto around = [&](int place, int places, float reach) {
    return twig.at(polar(inwards + place * kFullTurn / places, reach));
  };
  if (of_all) {
    for (int other = 0; other < kOrder; ++other) {
      const Point at = other == 0 ? twig.centre : around(other, kOrder - 1, 0.7f);
      draw_blank(ui, {at, twig.radius * 0.3f}, ui.theme.line);
      gallery_.draw(ui, symbol, at, twig.radius * 0.42f);
    }
    return;
  }
  // Its other six symbols play no part in the argument, so they are only dots.
  draw_blank(ui, twig, kGold);
  gallery_.draw(ui, symbol, around(0, 2, 0.46f), twig.radius * 0.72f);
  gallery_.draw(ui, kApple, around(1, 2, 0.46f), twig.radius * 0.72f);
  for (const int dot : {3, 4, 5, 11, 12, 13})
    ui.paint.disc(around(dot, 16, 0.74f), twig.radius * 0.09f, kMist);
}

std::string DobbleWhy::show_lines(Ui& ui, Rect stage) {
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

std::string DobbleWhy::show_slopes(Ui& ui, Rect stage) {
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

void DobbleWhy::choose_numbers(Ui& ui, Rect& stage, bool offers_field) {
  constexpr int kLeastOrder = 3;
  const int order = count_of(lines_[0]) - 1;
  Choice numbers = number_choice("numbers", ui.say("dobble.why.numbers"), kLeastOrder, kOrder, order);
  for (Option& option : numbers.options) option.label = concat({option.id, "×", option.id});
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

}  // namespace kavics::dobble
