#pragma once

#include "ui/widgets/icon.h"

namespace kavics {

inline constexpr float kTallyHeight = 26;
inline constexpr float kTallestTally = 40;

// A row of places for the rounds that have to be won, with a star at its end. Paper has none.
struct Tally {
  float pitch() const { return std::min({row.h, row.w / (rounds + 1), kTallestTally}); }
  Point place(int index) const { return row.centre() + Point{pitch() * (index - rounds / 2.f), 0}; }
  // `id` tells two tallies apart.
  void draw(Ui& ui, int won, std::string_view id = "won/", Colour colour = kBrightPlayers[0],
            Icon mark = Icon::check) const;

  Rect row;
  int rounds = 0;
};

// The same with a node, which says it in words.
void show_tally(Ui& ui, Rect row, int won, int rounds, std::string_view spoken);

}  // namespace kavics
