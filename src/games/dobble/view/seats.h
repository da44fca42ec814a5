#pragma once

#include "games/dobble/view/cards.h"

namespace kavics::dobble {

struct Seat {
  Disc card;
  Rect score;               // the room for its count of cards
  bool faces_down = false;  // the player sits at the far side, so words are turned for them
};

struct Seats {
  Rect area;
  Disc middle;
  Rect caption;  // the room for naming the middle card, if it does not lie between the others
  std::vector<Seat> players;
};

// The largest cards that fit round the middle one. With one person, the computer has a small seat.
// `area` includes the room for the scores.
Seats seats_in(Rect area, int people);

}  // namespace kavics::dobble
