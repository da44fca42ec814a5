#pragma once

#include "duel/track.h"
#include "games/split/model/rules.h"
#include "impartial/match.h"

namespace kavics::splitting {

// A heap, as a run of the game's pebbles. Those are numbered through the heaps of the start.
struct Piece {
  struct Look {
    Colour tray;
    // Clear for none.
    Colour edge;
    // The gap that is about to be cut, or 0.
    int cut = 0;
    bool jumps = false;
  };

  // Its pebbles roll to the track, from the place `from` on, and its tray goes with them.
  void draw(Ui& ui, const Track& track, int from, const Look& look) const;

  int first = 0;
  int size = 0;
  // The move that made it, or 0.
  int ply = 0;
};

// Which pebbles each heap has now. The rules know only sizes, and the picture must know what rolls where.
struct Pieces {
  static constexpr int kMostPebbles = 40;
  // For each move, the pebble after the gap that was touched, if one was.
  struct Taps {
    uint8_t gaps[kMostPebbles] = {};
  };

  Pieces(const Match<SplitRules>& match, const Taps& taps);

  // Largest first.
  std::vector<Piece> all;
  // For each move, the pebble after the gap that it cut.
  std::vector<int> gaps;
};

}  // namespace kavics::splitting
