#include "games/dobble/view/pieces.h"

#include "games/dobble/view/plane.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {
namespace {

constexpr float kLargestCounter = 34;
constexpr float kLetterDrop = 10;

}  // namespace

Disc place_on(Disc card, int place, int size) {
  const float reach = std::min(0.5f + 0.018f * size, 0.74f);
  return {card.at(polar(place * kFullTurn / size - kPi / 2, reach)),
          card.radius * std::min(reach * std::sin(kPi / size), 0.95f - reach)};
}

Gallery plain_gallery(int size) { return Gallery(Symbols().keys(full_count(size))); }

std::string picture_name(const Catalogue& strings, int symbol) {
  return strings.say(concat({"dobble.picture.", symbol}));
}

std::string say_clash(const Catalogue& strings, const Deck& deck, std::pair<int, int> cards) {
  const int count = count_of(shared(deck[cards.first], deck[cards.second]));
  return strings.say(count == 0 ? "dobble.task.no_match" : "dobble.build.clash",
                     {{"one", cards.first + 1}, {"other", cards.second + 1}, {"shared", count}});
}

std::vector<Disc> discs_in(Rect rect, int count, float share) {
  std::vector<Disc> discs;
  for (const Rect cell : cells_in(rect, count))
    discs.push_back({cell.centre(), std::max(cell.shorter() / 2, 1.f) * share});
  return discs;
}

Node card_node(const Catalogue& strings, int index, std::string_view symbols, Disc disc, Role role, bool on) {
  const std::string name = strings.say("dobble.card", {{"number", index + 1}, {"symbols", symbols}});
  return {.id = concat({"card/", index}),
          .role = role,
          .label = name,
          .rect = disc.rect(),
          .on = on,
          .round = true};
}

void draw_ring_card(Ui& ui, const Gallery& gallery, Disc disc, const RingCard& card) {
  draw_blank(ui, disc, card.rim.alpha > 0 ? card.rim : ui.theme.line);
  for (int place = 0; place < card.size; ++place) {
    const Disc spot = place_on(disc, place, card.size);
    if (place >= count_of(card.symbols)) {
      ui.paint.ring(spot.centre, spot.radius * (ui.on_paper ? 0.72f : 0.6f), kSlate.faded(0.3f), 1.5f);
      continue;
    }
    const int symbol = card.symbols[place];
    const bool is_ringed = holds(card.ringed, symbol);
    if (is_ringed) {
      ui.paint.disc(spot.centre, spot.radius, card.halo.faded(0.3f));
      ui.paint.ring(spot.centre, spot.radius, card.halo, 2);
    }
    const Painter::Fade fade(ui.paint, holds(card.faded, symbol) && !is_ringed ? 0.22f : 1);
    gallery.draw(ui, symbol, spot.centre, spot.radius * 1.6f);
  }
}

bool show_ring_card(Ui& ui, const Gallery& gallery, Disc disc, const RingCard& card, int index, Role role,
                    bool on) {
  if (on) ui.paint.disc(disc.centre, disc.radius + 6, kGold);
  RingCard look = card;
  if (on && look.rim.alpha == 0) look.rim = kNavy;
  draw_ring_card(ui, gallery, disc, look);
  // A small card has no room for its number between the symbols.
  const Point corner = disc.at(polar(-kPi / 4, 1 + kSmallGap / disc.radius));
  if (disc.radius < kTinyCell) ui.paint.disc(corner, 9, kMist);
  ui.paint.text(disc.radius < kTinyCell ? corner : disc.centre, concat({index + 1}), kCaption, kNavy);
  Node node = card_node(ui, index, gallery.list(card.symbols), disc, role, on);
  node.current = on;
  return static_cast<bool>(ui.add(node));
}

int show_palette(Ui& ui, Rect rect, const Gallery& gallery, const Palette& palette) {
  const std::vector<Disc> discs = discs_in(rect, palette.symbols, 0.8f);
  // On paper the letters of one row must clear the next.
  const float pitch = ui.on_paper ? cells_in(rect, palette.symbols)[0].h : rect.h;
  const float largest = pitch < rect.h ? pitch / 2 - kLetterDrop - 1 : kLargestCounter;
  const Ui::Group board(ui, {"palette", Role::board, ui.say("dobble.task.symbols"), rect});
  int tapped = 0;
  for (int symbol = 1; symbol <= palette.symbols; ++symbol) {
    const Disc disc{discs[symbol - 1].centre, std::min(discs[symbol - 1].radius, largest)};
    const bool on = holds(palette.chosen, symbol);
    const Colour ring = on ? kGold : symbol == palette.last ? ui.theme.muted : Colour();
    if (symbol_button(ui, gallery, concat({"symbol/", symbol}), symbol, disc, on, ring)) tapped = symbol;
    if (ui.on_paper) draw_letter(ui, disc, symbol - 1);
    if (!palette.counted) continue;
    const int uses = uses_of(*palette.counted, symbol);
    if (uses == count_of(palette.counted->front())) continue;
    const Point badge = disc.at(polar(-kPi / 4, 1));
    ui.paint.disc(badge, 9.5f, kRust);
    ui.paint.text(badge, concat({uses}), kCaption, kWhite);
    ui.describe(concat({"uses/", symbol}), Role::text, concat({gallery.name(symbol), ": ", uses}),
                Rect::around(badge, 1));
  }
  return tapped;
}

void draw_letter(Ui& ui, Disc symbol, int index) {
  ui.paint.text(symbol.at({0, 1}) + Point{0, kLetterDrop}, letter_of(index), kCaption, ui.theme.ink);
}

void draw_trays(Ui& ui, Rect rect, const Gallery& gallery, const Shortfall& puzzle, const Deck& found,
                const Card& draft) {
  const int trays = count_of(puzzle.missing);
  const int size = count_of(puzzle.missing[0]);
  const float side = std::min((rect.w / trays - kGap) / size, rect.h);
  for (int tray = 0; tray < trays; ++tray) {
    const bool is_found = tray < count_of(found);
    const Card card = is_found ? found[tray] : tray == count_of(found) ? draft : Card();
    const Rect box = Rect::around(rect.column(tray, trays, 0).centre(), side * size + kSmallGap, side);
    ui.paint.fill(box, is_found ? kGold.faded(0.35f) : ui.theme.light_square, box.h / 2);
    for (int place = 0; place < size; ++place) {
      const Point at = box.inset(4, 0).column(place, size, 0).centre();
      if (place < count_of(card)) {
        gallery.draw(ui, card[place], at, side * 0.8f);
      } else {
        ui.paint.ring(at, side * 0.26f, ui.theme.muted.faded(0.4f), 1.5f);
      }
    }
  }
}

}  // namespace kavics::dobble
