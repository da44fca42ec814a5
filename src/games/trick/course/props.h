// What the levels that need no reading put on the felt.
#pragma once

#include "games/trick/view/table.h"
#include "play/tally.h"

namespace kavics::trick {

// Pebble, the partner. With a blindfold it has not seen the cards.
void draw_partner(Ui& ui, Point centre, float radius, bool is_blindfolded, bool is_amazed,
                  bool is_sorry = false);
// The suits on a staircase, from low to high.
void show_suit_stairs(Ui& ui, Rect rect, bool is_framed = false);
// A gold frame round what a hint points at.
void draw_frame(Ui& ui, Rect rect);

}  // namespace kavics::trick
