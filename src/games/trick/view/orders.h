#pragma once

#include "ui/ui.h"

namespace kavics::trick {

struct Orders {
  int cards = 3;
  int chosen = 0;  // from 1; 0 is none
  bool pickable = false;
  // The chosen one is a mistake.
  bool is_wrong = false;
  // To pick one is a move, so the arrow keys must only go from one to the next.
  bool are_moves = false;
  // The one that a hint points at, or 0.
  int hinted = 0;
};

// One order, as a bar for each card.
void draw_bars(Ui& ui, Rect rect, int cards, int steps, Colour ink);
// Room for a row of cards, off the top of `area`. The orders keep a finger's height each, as long as that
// leaves cards that can be read.
Rect cut_above_orders(Rect& area, int cards);
// Every order of three or four cards, as bars, with the steps that it stands for. Returns the one chosen now.
int show_orders(Ui& ui, Rect rect, const Orders& spec);

}  // namespace kavics::trick
