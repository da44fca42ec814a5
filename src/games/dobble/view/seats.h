#pragma once

#include "games/dobble/view/cards.h"

namespace kavics::dobble {

inline constexpr float kScoreHeight = 40;

struct Seat {
  Disc card;
  Point score;              // the centre of its count of cards
  bool faces_down = false;  // the player sits at the far side, so words are turned for them
};

struct Seats {
  Disc middle;
  std::vector<Seat> players;
};

// The largest cards that fit round the middle one. With one person, the computer has a small seat.
// `area` includes the room for the scores.
Seats seats_in(Rect area, int people);

}  // namespace kavics::dobble
