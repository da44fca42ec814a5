#pragma once

#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// The colour of the first and of the second of two cards. The second's line is dashed as well.
Colour pick_colour(const Ui& ui, int pick);

// A symbol as a white counter that can be tapped. `ring` with no alpha is none. `scale` leaves the target as
// it is.
bool symbol_button(Ui& ui, const Gallery& gallery, std::string_view id, int symbol, Disc disc, bool on,
                   Colour ring = {}, float scale = 1);

// What a figure of a deck's geometry marks.
struct Marks {
  std::vector<int> cards;    // at most two, drawn as lines; the symbols that they share are gold
  std::vector<int> symbols;  // picked
  // Unless it is 0, only this many columns of each line are given away.
  int columns = 0;
  // Over each column, how far the second line is above the first. It needs `directions` for its room.
  bool has_gaps = false;
};

// The symbols in a square grid, and with `directions` the others in a column beside it. `deck` is
// lines_over() some arithmetic; lines wrap round the edges unless that is a field of polynomials.
// Returns the symbol that was tapped, or 0.
int show_grid(Ui& ui, Rect rect, const Gallery& gallery, const Deck& deck, const Marks& marks, bool wraps,
              bool directions = true);

// The same for the deck of seven, as a triangle with its medians and a circle.
int show_fano(Ui& ui, Rect rect, const Gallery& gallery, const Deck& deck, const Marks& marks);

}  // namespace kavics::dobble
