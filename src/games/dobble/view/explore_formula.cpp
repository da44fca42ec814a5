#include "games/dobble/view/explore_formula.h"

#include "ui/widgets/label.h"

namespace kavics::dobble {

Formula::Formula(Fields& fields, int size)
    : size_(size),
      decks_{lines_over(Arithmetic::modulo(size - 1)), full_deck(size) ? *full_deck(size) : Deck()},
      flaws_{bad_pairs(decks_[0]), bad_pairs(decks_[1])},
      x_(kFormulaCard.within(0, last())
             .usually(flaws_[0].empty() ? last() : flaws_[0][0].second)
             .read(fields)),
      y_(kFormulaPlace.within(1, size).read(fields)),
      other_(kFormulaRival.within(0, last())
                 .usually(flaws_[0].empty() ? size : flaws_[0][0].first)
                 .read(fields)) {}

void Formula::save(Link& link) const {
  kFormulaCard.write(link, x_);
  kFormulaPlace.write(link, y_);
  kFormulaRival.write(link, other_);
}

std::string Formula::figure(Ui& ui, Rect stage) {
  has_working_ = stage.h >= kCompact;
  if (has_working_) show_working(ui, stage);
  const int sides = decks_[1].empty() ? 1 : 2;
  for (int side = 0; side < sides; ++side) show_side(ui, stage.column(side, sides, kGap), side);
  if (x_ == other_) return ui.say("dobble.formula.same");
  const auto matches = [this](int side) { return count_of(shared(decks_[side][x_], decks_[side][other_])); };
  return ui.say(sides == 1 ? "dobble.formula.no_field" : "dobble.formula.pair",
                {{"x", x_ + 1},
                 {"other", other_ + 1},
                 {"size", size_},
                 {"formula", matches(0)},
                 {"field", matches(sides - 1)}});
}

void Formula::controls(Ui& ui, Flow& flow) {
  // Cards are shown from 1, as in every tool, though the formula counts them from 0.
  const auto step = [&](const char* id, int& value, int first, int count) {
    const auto stepped =
        flow.stepper({id, ui.say(concat({"dobble.formula.", id})), value - first + 1, 1, count});
    if (stepped) value = static_cast<int>(*stepped) + first - 1;
  };
  if (!flaws_[0].empty() && flow.button({"next-flaw", ui.say("dobble.formula.next")})) {
    const auto next = std::upper_bound(flaws_[0].begin(), flaws_[0].end(), std::pair(other_, x_));
    std::tie(other_, x_) = next == flaws_[0].end() ? flaws_[0][0] : *next;
  }
  step("x", x_, 0, last() + 1);
  step("y", y_, 1, size_);
  step("other", other_, 0, last() + 1);
  if (!has_working_) flow.text(working(ui));
}

void Formula::notes(Ui& ui, Flow& flow) const {
  // Both sizes that have no field have an even side.
  const int order = size_ - 1;
  flow.note(decks_[1].empty() ? ui.say("dobble.formula.halves", {{"order", order}, {"half", order / 2}})
                              : ui.say("dobble.formula.zero"));
  flow.note(ui.say("dobble.formula.letters"));
}

std::string Formula::working(const Catalogue& strings) const {
  const int order = size_ - 1;
  const int which = x_ == 0 ? 1 : y_ == 1 ? 2 : x_ < size_ ? 3 : 4;
  const Arguments values{{"card", x_ + 1},
                         {"x", x_},
                         {"y", y_},
                         {"k", size_},
                         {"q", order},
                         {"m", (x_ - 1) / order + 1},
                         {"f", formula(size_, x_, y_)}};
  const std::string rule = strings.say(concat({"dobble.formula.case.", which}), values);
  const std::string filled = strings.say(concat({"dobble.formula.filled.", which}), values);
  return concat({strings.say("dobble.formula.card", values), "\n",
                 which % 2 == 0 ? strings.say("dobble.formula.m", values) + "\n" : "", rule, "\n", filled});
}

void Formula::show_working(Ui& ui, Rect& stage) const {
  const Font font = stage.w < kRoomy ? kSmall : kNote;
  const std::string text = working(ui);
  const float height = std::max(paragraph_height(ui, text, font, stage.w - 2 * kGap), 5 * font.line_height());
  const Rect box = stage.cut_top(height + 2 * 10, kSmallGap);
  ui.paint.fill(box, ui.theme.light_square, kButtonRadius);
  paragraph(ui, box.inset(kGap, 10), text, font, ui.theme.ink);
  ui.describe("working", Role::text, text, box);
}

void Formula::show_side(Ui& ui, Rect rect, int side) {
  const int order = size_ - 1;
  const std::string title = ui.say(side == 0 ? "dobble.modulo" : "dobble.field", {{"order", order}});
  const std::string verdict = ui.say("dobble.formula.flaws", {{"count", count_of(flaws_[side])}});
  label(ui, rect.cut_top(24), title, kStrong, ui.theme.ink);
  label(ui, rect.cut_top(20, 6), verdict, kCaption, flaws_[side].empty() ? ui.theme.first : ui.theme.second);
  if (rect.w >= size_ * 24 + 34 && rect.h > kCramped)
    show_pair(ui, rect.cut_bottom(56, kSmallGap), decks_[side]);
  const float table = (order + 1) * 20.f;
  if (decks_[1].empty() && rect.w - table > kCramped && rect.h >= table) {
    show_products(ui, Rect::around(rect.cut_right(table + kGap).centre(), table / 2), side);
  } else if (rect.h - table > kCramped) {
    show_products(ui, rect.cut_bottom(table, kSmallGap).square(), side);
  }

  Rect map = rect.square();
  map.y = std::min(map.y, rect.y + kSmallGap);
  const int count = last() + 1;
  const auto cell = [&](int row, int column) { return map.row(row, count, 0).column(column, count, 0); };
  const Touch touch = ui.add({.id = concat({"pairs/", side}),
                              .role = Role::image,
                              .label = concat({title, ": ", verdict}),
                              .rect = map,
                              .tappable = true});
  if (touch && touch.tap->at) {
    const Point at = (*touch.tap->at - map.origin()) * (count / map.w);
    x_ = std::clamp(static_cast<int>(at.y), 0, last());
    other_ = std::clamp(static_cast<int>(at.x), 0, last());
  }
  ui.paint.fill(map, ui.theme.first.faded(0.16f));
  for (int card = 0; card < count; ++card) ui.paint.fill(cell(card, card), ui.theme.card);
  for (const auto& [a, b] : flaws_[side]) {
    const Colour colour = shared(decks_[side][a], decks_[side][b]).empty() ? ui.theme.ink : ui.theme.second;
    ui.paint.fill(cell(a, b), colour);
    ui.paint.fill(cell(b, a), colour);
  }
  ui.paint.stroke(cell(x_, other_).inset(-4), kGold, 4, 3);
}

void Formula::show_pair(Ui& ui, Rect rect, const Deck& deck) const {
  const Card both = shared(deck[x_], deck[other_]);
  rect = Rect::around(rect.centre(), std::min(rect.w, size_ * 36.f + 34), rect.h);
  for (const int row : {0, 1}) {
    const int card = row == 0 ? x_ : other_;
    Rect line = rect.row(row, 2, 4);
    ui.paint.text(line.cut_left(34).at(0.85f, 0.5f), concat({card + 1, ":"}), kSmall, ui.theme.muted, kRight);
    for (int place = 0; place < size_; ++place) {
      const Rect box = line.column(place, size_, 2);
      const bool is_shared = holds(both, deck[card][place]);
      ui.paint.fill(box, is_shared ? kGold : ui.theme.light_square, 6);
      if (row == 0 && place == y_ - 1) ui.paint.stroke(box, ui.theme.ink, 6, 2);
      ui.paint.text(box.centre(), concat({deck[card][place]}), is_shared ? kCaption : kSmall,
                    is_shared ? kNavy : ui.theme.ink);
    }
  }
}

// A product of 0 from two numbers that are not 0 is what breaks the formula.
void Formula::show_products(Ui& ui, Rect rect, int side) const {
  const int order = size_ - 1;
  const Arithmetic clock = Arithmetic::modulo(order);
  const Arithmetic numbers = side == 0 ? clock : Arithmetic::field(order).value_or(clock);
  for (int a = -1; a < order; ++a) {
    for (int b = -1; b < order; ++b) {
      const Rect box = rect.row(a + 1, order + 1, 0).column(b + 1, order + 1, 0);
      const bool is_heading = a < 0 || b < 0;
      const int value = is_heading ? std::max(a, b) : numbers.times(a, b);
      const bool is_flaw = a > 0 && b > 0 && value == 0;
      if (is_heading || is_flaw)
        ui.paint.fill(box, is_flaw ? kRust : ui.theme.light_square, is_flaw ? 10 : 0);
      ui.paint.text(box.centre(), value < 0 ? "×" : concat({value}), is_heading ? kCaption : kSmall,
                    is_flaw ? kWhite : ui.theme.ink);
    }
  }
}

}  // namespace kavics::dobble
