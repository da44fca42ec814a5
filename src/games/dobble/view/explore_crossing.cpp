#include "games/dobble/view/explore_crossing.h"

#include "games/dobble/model/number_list.h"
#include "games/dobble/model/symbols.h"
#include "games/dobble/view/pieces.h"
#include "ui/widgets/icon.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kNone = "none";
// Beside the matrix, for the number of a row.
constexpr float kNumberRoom = 32;
// A smaller picture cannot be made out.
constexpr float kLeastPicture = 16;

// Keeps the last two.
void pick(std::vector<int>& picks, int item) {
  toggle(picks, item);
  if (picks.size() > 2) picks.erase(picks.begin());
}

}  // namespace

Crossing::Crossing(Fields& fields, Figure figure, int size)
    : figure_(figure), cards_(*full_deck(size), Symbols(), 0) {
  if (kPickedCards.read_text(fields) == kNone) return;
  // A level line and a diagonal that cross in the middle show at a glance what the figure is about.
  if (!kPickedCards.is_in(fields) && !kPickedSymbols.is_in(fields)) {
    for (const int card : {line_card(size - 1, 0, (size - 1) / 2), line_card(size - 1, 1, 0)})
      pick_card(card);
  }
  for (const int card : read_numbers(fields, kPickedCards, 0, full_count(size) - 1)) pick_card(card);
  for (const int symbol : read_numbers(fields, kPickedSymbols, 1, full_count(size))) pick_symbol(symbol);
}

void Crossing::save(Link& link) const {
  if (marks_.symbols.empty()) write_numbers(link, kPickedCards, marks_.cards);
  write_numbers(link, kPickedSymbols, marks_.symbols);
  if (marks_.symbols.empty() && marks_.cards.empty()) kPickedCards.write_text(link, kNone);
}

std::string Crossing::figure(Ui& ui, Rect stage) {
  cards_.gallery().fetch(ui);
  const Rect row = stage.cut_bottom(std::clamp(stage.h * 0.18f, 58.f, 116.f), kSmallGap);
  if (figure_ != Figure::matrix && stage.h > kTight) show_legend(ui, stage.cut_top(kPadding));
  const int size = count_of(deck()[0]);
  const int symbol = figure_ == Figure::fano   ? show_fano(ui, stage, cards_.gallery(), deck(), marks_)
                     : figure_ == Figure::grid ? show_grid(ui, stage, cards_.gallery(), deck(), marks_,
                                                           Arithmetic::modulo(size - 1).is_field())
                                               : 0;
  if (symbol != 0) pick_symbol(symbol);
  if (figure_ == Figure::matrix) show_matrix(ui, stage.inset(kNumberRoom, 0).square());
  show_strip(ui, row);
  return remark(ui);
}

void Crossing::controls(Ui& ui, Flow& flow) {
  if (flow.button({"random", ui.say("dobble.random_pair")})) {
    Random random(ui.host.fresh_seed());
    const int count = count_of(deck());
    const int one = random.below(count);
    marks_ = {};
    for (const int card : {one, (one + random.between(1, count - 1)) % count}) pick_card(card);
  }
}

void Crossing::notes(Ui& ui, Flow& flow) const {
  const int order = count_of(deck()[0]) - 1;
  if (figure_ == Figure::grid && !Arithmetic::modulo(order).is_field()) {
    flow.note(ui.say("dobble.grid.field", {{"order", order}}));
  }
}

void Crossing::pick_card(int card) {
  marks_.symbols.clear();
  pick(marks_.cards, card);
  turned_to_ = card;
}

void Crossing::pick_symbol(int symbol) {
  pick(marks_.symbols, symbol);
  marks_.cards.clear();
  if (marks_.symbols.size() < 2) return;
  marks_.cards.push_back(card_with(deck(), marks_.symbols[0], marks_.symbols[1]));
  turned_to_ = marks_.cards[0];
}

// The strip may have turned away from the card of a line.
void Crossing::show_legend(Ui& ui, Rect rect) const {
  for (int place = 0; place < count_of(marks_.cards); ++place) {
    const std::string name = ui.say("dobble.legend", {{"number", marks_.cards[place] + 1}});
    player_mark(ui, place, rect.cut_left(kPadding).centre(), kSmallGap, pick_colour(ui, place));
    ui.paint.text(rect.cut_left(ui.paint.width(name, kCaption) + kGap, kGap).centre(), name, kCaption,
                  pick_colour(ui, place));
  }
}

void Crossing::show_matrix(Ui& ui, Rect rect) {
  const int count = count_of(deck());
  const float cell = rect.w / count;
  const Touch touch =
      ui.add({.id = "matrix",
              .role = Role::image,
              .label = ui.say("dobble.matrix", {{"count", count}, {"size", count_of(deck()[0])}}),
              .rect = rect,
              .tappable = true});
  if (touch && touch.tap->at)
    pick_card(std::clamp(static_cast<int>((touch.tap->at->y - rect.y) / cell), 0, count - 1));
  ui.paint.fill(rect, ui.theme.light_square);
  const int match =
      marks_.cards.size() == 2 ? shared(deck()[marks_.cards[0]], deck()[marks_.cards[1]])[0] : 0;
  if (match != 0) ui.paint.fill(rect.column(match - 1, count, 0), kGold.faded(0.55f));
  for (int card = 0; card < count; ++card) {
    const Rect row = rect.row(card, count, 0);
    const bool is_picked = holds(marks_.cards, card);
    const Colour colour = is_picked ? pick_colour(ui, marks_.cards[0] == card ? 0 : 1) : ui.theme.muted;
    if (is_picked) ui.paint.fill(row, colour.faded(0.3f));
    // The second pick has its number on the right, since two thin rows may be neighbours.
    const bool is_second = is_picked && marks_.cards[0] != card;
    if (is_picked || cell >= kCaption.size) {
      const Point at{is_second ? row.right() + kNumberRoom / 2 : row.x - kNumberRoom / 2, row.centre().y};
      ui.paint.text(at, concat({card + 1}), kCaption, colour);
    }
    for (const int symbol : deck()[card]) {
      const Rect box = row.column(symbol - 1, count, 0);
      if (cell >= kLeastPicture) {
        cards_.gallery().draw(ui, symbol, box.centre(), cell * 0.8f);
      } else {
        const bool has_gaps = cell > kSmallGap;
        ui.paint.fill(box.inset(has_gaps ? 0.5f : 0), colour, has_gaps ? 2 : 0);
      }
      if (is_picked && symbol == match) ui.paint.ring(box.centre(), cell * 0.5f + 5, ui.theme.ink, 2);
    }
  }
}

void Crossing::show_strip(Ui& ui, Rect rect) {
  const std::vector<int>& picked = marks_.cards;
  const int count = count_of(deck());
  int across = count;
  if (rect.w < count * std::max(rect.h * 0.7f, kTouchSize)) {
    const Rect back = Rect::around(rect.cut_left(kTouchSize, 4).centre(), kTouchSize / 2);
    const Rect next = Rect::around(rect.cut_right(kTouchSize, 4).centre(), kTouchSize / 2);
    across = std::max(static_cast<int>(rect.w / rect.h + 0.3f), 1);
    const int pages = (count + across - 1) / across;
    int page = turned_to_ / across;
    if (button(ui, back, {"cards/back", ui.say("dobble.strip.back"), Look::plain, Icon::back}))
      page += pages - 1;
    if (button(ui, next, {"cards/next", ui.say("dobble.strip.next"), Look::plain, Icon::forward})) ++page;
    if (page != turned_to_ / across) turned_to_ = page % pages * across;
  }
  const int first = turned_to_ / across * across;
  const Ui::Group board(ui, {"cards", Role::board, ui.say("dobble.length"), rect});
  int tapped = -1;
  for (int card = first; card < std::min(first + across, count); ++card) {
    const Rect cell = rect.column(card - first, across, 0).square();
    const bool is_picked = holds(picked, card);
    const std::string symbols = cards_.gallery().list(deck()[card]);
    const Touch touch =
        ui.add(card_node(ui, card, symbols, {cell.centre(), cell.w / 2}, Role::toggle, is_picked));
    if (touch) tapped = card;
    const Disc disc{cell.centre(), std::max(cell.w / 2 - (touch.pressed ? 7 : 5), 1.f)};
    const int pick = is_picked && picked[0] != card ? 1 : 0;
    if (is_picked) ui.paint.disc(disc.centre, disc.radius + 5, pick_colour(ui, pick));
    cards_.draw_when_ready(ui, card, disc, is_picked ? Colour() : ui.theme.line);
    const std::string number = concat({card + 1});
    const Rect plate = Rect::around(disc.at(polar(3 * kPi / 4, 1.1f)),
                                    std::max(ui.paint.width(number, kCaption) + 8, 20.f), 20);
    ui.paint.fill(plate, is_picked ? pick_colour(ui, pick) : ui.theme.muted, plate.h / 2);
    ui.paint.text(plate.centre(), number, kCaption, ui.theme.card);
    if (!is_picked) continue;
    const Point badge = disc.at(polar(-kPi / 4, 1.05f));
    ui.paint.disc(badge, 10, pick_colour(ui, pick));
    player_mark(ui, pick, badge, 5.5f, ui.theme.card);
  }
  if (tapped >= 0) pick_card(tapped);
}

std::string Crossing::remark(const Catalogue& strings) const {
  const Gallery& gallery = cards_.gallery();
  const std::vector<int>& cards = marks_.cards;
  const std::vector<int>& symbols = marks_.symbols;
  if (symbols.size() == 2) {
    return strings.say(
        "dobble.joined",
        {{"one", gallery.name(symbols[0])}, {"other", gallery.name(symbols[1])}, {"card", cards[0] + 1}});
  }
  if (symbols.size() == 1) return strings.say("dobble.one_symbol", {{"name", gallery.name(symbols[0])}});
  if (cards.empty()) return {};
  if (cards.size() == 1) return strings.say("dobble.one_card", {{"card", cards[0] + 1}});
  const std::string& name = gallery.name(shared(deck()[cards[0]], deck()[cards[1]])[0]);
  return strings.say("dobble.crossed", {{"one", cards[0] + 1}, {"other", cards[1] + 1}, {"name", name}});
}

}  // namespace kavics::dobble
