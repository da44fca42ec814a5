#include "games/dobble/course/fill_scene.h"

#include "games/dobble/course/deck_task.h"

namespace kavics::dobble {
namespace {

constexpr float kLargestCell = 84;
constexpr Colour kSymbolColours[] = {Colour::hex(0xF87171), Colour::hex(0xF0ABFC), Colour::hex(0xFDE047),
                                     Colour::hex(0x86EFAC), Colour::hex(0xFB923C), Colour::hex(0x7DD3FC),
                                     Colour::hex(0xC4A7FF)};

Disc cell_of(Rect tray, int index, int count) {
  const float pitch = std::min(tray.w / count, tray.h * 1.2f);
  return {tray.centre() + Point{pitch * (index - (count - 1) / 2.f), 0}, std::min(pitch, tray.h) / 2};
}

void draw_count(Ui& ui, Disc card, int count, Colour colour) {
  const Disc heart{card.centre, std::max(heart_of(card).radius, 10.f)};
  ui.paint.disc(heart.centre, heart.radius, colour);
  ui.paint.text(heart.centre, concat({count}), {std::max(std::round(heart.radius * 1.4f), kSmall.size), true},
                kWhite);
}

}  // namespace

bool FillScene::is_crowded() const {
  return !tried.empty() && hint == 0 && deck.flaw_of(tried.back()) == Growing::Flaw::crowded;
}

bool FillScene::is_hinted(int card) const {
  return hint > 0 && middle == deck.open() && holds(deck.donors(), card);
}

Card FillScene::middle_card() const {
  Card card = deck.cards[middle];
  if (!tried.empty() && hint == 0) card.push_back(tried.back());
  return card;
}

Action FillScene::show(Ui& ui, Rect area) const {
  const DeckStage stage(ui, area, "fill", deck.size, kNight);
  if (is_built) {
    show_whole_deck(ui, area, stage.gallery);
    return {};
  }
  if (rounds > 1)
    Tally{area.cut_top(std::min(kTallestTally, area.h * 0.1f), 4), rounds}.draw(ui,
                                                                                round + deck.is_finished());
  // Room for the letters under the symbols.
  if (ui.on_paper) area.cut_bottom(kGap);
  const float cell =
      std::clamp(std::min(area.w / count_of(deck.tray), area.h * 0.16f), kTouchSize, kLargestCell);
  const Rect tray = area.cut_bottom(cell, kGap);
  const std::vector<Disc> discs = spread_in(area, count_of(deck.cards) - 1);
  const auto disc_of = [&](int card) { return discs[card == middle ? 0 : card < middle ? card + 1 : card]; };
  {
    const Ui::Group group(ui, {"cards", Role::group, ui.say("dobble.task.cards"), area});
    for (int card = 0; card < count_of(deck.cards); ++card) {
      if (card != middle) show_other(ui, stage.gallery, card, disc_of(card), discs[0]);
    }
    show_middle(ui, stage.gallery, discs[0], tray);
  }
  const Card card = middle_card();
  int uses = 0;
  for (int other = 0; other < middle && (!ui.on_paper || is_full()); ++other) {
    const Fit fit = fit_of(card, deck.cards[other], deck.size);
    draw_thread(ui, stage.gallery, discs[0], disc_of(other), shared(card, deck.cards[other]), fit);
    if (fit == Fit::wrong) draw_cross(ui, heart_of(disc_of(other)));
    // Each of these matches is good. The count shows that the middle card is one too many.
    if (is_crowded() && fit == Fit::right) draw_count(ui, disc_of(other), ++uses, kTeal);
  }
  if (is_crowded()) draw_count(ui, discs[0], uses + 1, kRust);
  const int symbol = show_tray(ui, tray, stage.gallery);
  return symbol == 0 || is_full() ? "" : concat({symbol});
}

void FillScene::show_other(Ui& ui, const Gallery& gallery, int card, Disc disc, Disc centre) const {
  if (card > middle) {
    if (ui.on_paper) return draw_ring_card(ui, gallery, disc, {{}, deck.size});
    return ui.paint.ring(disc.centre, disc.radius, kMist.faded(0.3f), 2);
  }
  const Card& symbols = deck.cards[card];
  const Card both = shared(symbols, middle_card());
  const bool clashes = fit_of(symbols, middle_card(), deck.size) == Fit::wrong;
  RingCard look{symbols, deck.size, clashes ? kClashing : both.empty() ? Colour() : kFitting, both};
  look.halo = clashes ? kClashing : kFitting;
  if (is_hinted(card)) look.rim = kGold;
  // A card that has its match has no other symbol to give.
  for (int place = 0; hint > 1 && place < deck.size; ++place) {
    if (deck.bars(symbols[place])) look.faded.push_back(symbols[place]);
  }
  if (hint > 1 && is_hinted(card)) {
    look.ringed = shared(symbols, deck.tray);
    std::erase_if(look.ringed, [&](int symbol) { return deck.bars(symbol) || holds(tried, symbol); });
    look.halo = kGold;
  }
  draw_ring_card(ui, gallery, flown(ui, concat({"card/", round, "/", card}), centre, disc), look);
  // The first hint points at the cards that lack a match, or else at those that must not get another.
  const bool all_match =
      std::all_of(deck.cards.begin(), deck.cards.begin() + middle,
                  [this](const Card& other) { return !shared(other, deck.cards[middle]).empty(); });
  if (hint == 1 && (is_hinted(card) || all_match)) draw_halo(ui, "look", disc, kWhite);
  ui.add(card_node(ui, card, gallery.list(symbols), disc));
}

void FillScene::show_middle(Ui& ui, const Gallery& gallery, Disc home, Rect tray) const {
  const Disc disc = flown(ui, concat({"card/", round, "/", middle}), {home.centre, 1}, home);
  Card card = middle_card();
  const int last = count_of(card) - 1;
  const bool is_wrong = card != deck.cards[middle];
  const int symbol = is_wrong || (has_put && last >= 0) ? card.back() : 0;
  const float time =
      symbol == 0 ? 1
                  : ui.motion.appear(concat({"put/", round, "/", middle, "/", last, "/", symbol}), kGentle);
  if (time < 1) card.pop_back();
  if (!is_full() && !is_wrong) ui.paint.disc(disc.centre, disc.radius * 1.08f, kGold);
  draw_ring_card(ui, gallery, disc, {card, deck.size, is_wrong ? kClashing : is_full() ? kFitting : kGold});
  if (time < 1) {
    const Disc from = cell_of(tray, place_among(deck.tray, symbol), count_of(deck.tray));
    const Disc at = between(from, place_on(disc, last, deck.size), ease_out(time));
    gallery.draw(ui, symbol, at.centre, at.radius * 1.6f);
  }
  ui.add(card_node(ui, middle, gallery.list(deck.cards[middle]), home));
  if (is_full() || ui.on_paper) return;
  const Disc hole = place_on(disc, count_of(deck.cards[middle]), deck.size);
  ui.paint.ring(hole.centre, hole.radius * 0.9f, is_wrong ? kClashing : kGold, 3);
  // Any symbol beside a crowded one would make a second match, so the other places are dead ends.
  for (int place = 1; is_crowded() && place < deck.size; ++place) {
    const Disc dead = place_on(disc, place, deck.size);
    icon(ui, Icon::close, dead.centre, dead.radius, kRust);
  }
  if (is_wrong) return draw_cross(ui, {hole.at({0.85f, -0.85f}), std::max(hole.radius * 0.36f, 7.f)});
  ui.paint.disc(hole.centre, hole.radius * 0.9f, kGold);
  ui.paint.text(hole.centre, "?",
                {std::max(std::round(place_on(home, 0, deck.size).radius * 1.1f), kSmall.size), true}, kNavy);
}

// Returns the symbol that was tapped, or 0.
int FillScene::show_tray(Ui& ui, Rect rect, const Gallery& gallery) const {
  const Ui::Group board(ui, {"palette", Role::board, ui.say("dobble.task.symbols"), rect});
  int tapped = 0;
  for (int index = 0; index < count_of(deck.tray); ++index) {
    const int symbol = deck.tray[index];
    const Disc cell = cell_of(rect, index, count_of(deck.tray));
    const bool is_used = holds(deck.cards[middle], symbol);
    const Touch touch = ui.add({.id = concat({"symbol/", symbol}),
                                .label = gallery.name(symbol),
                                .rect = cell.rect(),
                                .move = concat({symbol}),
                                .disabled = is_used || is_over,
                                .round = true});
    if (touch) tapped = symbol;
    const bool is_out = holds(tried, symbol) || (hint > 1 && deck.bars(symbol));
    const Disc disc{cell.centre, cell.radius * (touch.pressed ? 0.8f : 0.9f)};
    {
      const Painter::Fade fade(ui.paint, ui.on_paper ? 1 : is_used || is_over ? 0.2f : is_out ? 0.55f : 1);
      // Square, so that it is not taken for a card.
      ui.paint.fill(disc.rect(), ui.on_paper ? ui.theme.well : kWhite, disc.radius * 0.4f);
      gallery.draw(ui, symbol, disc.centre, disc.radius * 1.55f);
    }
    if (is_out) draw_cross(ui, {disc.at({0.7f, -0.7f}), disc.radius * 0.36f});
    if (hint == 3 && symbol == deck.first_fit()) draw_halo(ui, "answer", disc);
    if (ui.on_paper) draw_letter(ui, cell, index);
  }
  return tapped;
}

// Each symbol's cards are joined in a colour of its own, one symbol after another.
void FillScene::show_whole_deck(Ui& ui, Rect area, const Gallery& gallery) const {
  const int count = count_of(deck.cards);
  const std::vector<Disc> discs = circle_in(area, count);
  for (int one = 0; one < count; ++one) {
    for (int other = 0; other < one; ++other) {
      const int symbol = shared(deck.cards[one], deck.cards[other])[0];
      const float drawn = ui.motion.appear(concat({"thread/", symbol}), kSlow, kSlow + symbol * kQuick);
      if (drawn > 0) {
        ui.paint.line(discs[one].centre, mix(discs[one].centre, discs[other].centre, drawn),
                      kSymbolColours[symbol - 1], 5);
      }
    }
  }
  for (int card = 0; card < count; ++card) {
    const Disc disc = flown(ui, concat({"card/", round, "/", card}), discs[card], discs[card]);
    draw_ring_card(ui, gallery, disc, {deck.cards[card], deck.size, kGold});
    ui.add(card_node(ui, card, gallery.list(deck.cards[card]), discs[card]));
  }
}

}  // namespace kavics::dobble
