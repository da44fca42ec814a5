#pragma once

#include "games/dobble/model/puzzles.h"
#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// What the puzzles of Explore and the tasks are laid out with. They all use the built-in pictures.

Gallery plain_gallery(int size);
std::string picture_name(const Catalogue& strings, int symbol);
// Cards 2 and 5 share 0 symbols, and so on.
std::string say_clash(const Catalogue& strings, const Deck& deck, std::pair<int, int> cards);

// Places for round things in rows, each `share` as large as fits.
std::vector<Disc> discs_in(Rect rect, int count, float share);

// The node card/<index>, which says its number and then `symbols`.
Node card_node(const Catalogue& strings, int index, std::string_view symbols, Disc disc,
               Role role = Role::image, bool on = false);

// A card with its symbols in a ring, which is easier to compare than a packed one. Empty places show.
struct RingCard {
  Card symbols;
  int size = 0;
  Colour rim;
  Card ringed;
  Card faded;
  Colour halo = kGold;
};
Disc place_on(Disc card, int place, int size);
void draw_ring_card(Ui& ui, const Gallery& gallery, Disc disc, const RingCard& card);
// The same with its number, and its node. Returns whether it was tapped.
bool show_ring_card(Ui& ui, const Gallery& gallery, Disc disc, const RingCard& card, int index, Role role,
                    bool on = false);

struct Palette {
  int symbols = 0;
  Card chosen;
  int last = 0;
  // If it is given, each symbol that is on too few of its cards says on how many.
  const Deck* counted = nullptr;
};
// Every symbol, to choose from. Returns the one that was tapped, or 0.
int show_palette(Ui& ui, Rect rect, const Gallery& gallery, const Palette& palette);
// On paper a symbol has a letter under it, which is quicker to write than a picture is to draw.
void draw_letter(Ui& ui, Disc symbol, int index);
// A row of places for each missing card: those that are found, and then the draft.
void draw_trays(Ui& ui, Rect rect, const Gallery& gallery, const Shortfall& puzzle, const Deck& found,
                const Card& draft);

}  // namespace kavics::dobble
