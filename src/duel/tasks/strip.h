#pragma once

#include "duel/board.h"

namespace kavics {

// What the first part of a path shows beside the board, in place of words.

inline constexpr std::string_view kGoSecond = "second";

// The two players, with the one who is to move lit up. Before the first move, a tap on Pebble lets it begin.
struct TurnScene {
  Action show(Ui& ui, Rect stage) const;

  DuelScene game;
  bool is_choosing = false;
  // The side to take, once a hint or a game on the wrong side has shown it.
  std::optional<Side> advised;
};

// A star for each place that is to be found, filled in as places are marked.
struct TallyScene {
  Action show(Ui& ui, Rect stage) const;

  DuelScene game;
  int wanted = 0;
};

}  // namespace kavics
