#pragma once

#include "games/coins/course/ladder.h"
#include "games/coins/model/chase.h"
#include "play/scene.h"

namespace kavics::coins {

// Milliseconds from a flip until Pebble has turned, the coins have flipped and the cards have settled.
inline constexpr float kBeatTime = 1280;
inline constexpr std::string_view kAgain = "again";

// A game that is played flip by flip, with no words on the stage. A tap on a coin is an edit that gives all
// that are ticked.
struct FlipScene {
  enum class Ending : uint8_t { none, won, lost };

  Action show(Ui& ui, Rect stage) const;

  Table table;
  Chase::Sight sight = Chase::Sight::still;
  Coins cover = 0;
  // How the coins lie now, and the turn before the last flip. What is covered matters only at the end.
  Coins coins = 0;
  int turn = 0;
  Ending ending = Ending::none;
  // Tells each flip from the one before, so that it is shown once.
  int beat = 0;
  Ladder ladder;

  Plan flips;
  int slots = 0;
  // The flip after which too few were left, from 1.
  int slip = 0;
  // The flip that was due in its place, if that is shown.
  Coins due = 0;
  Coins ticked = 0;
  // The answer, from here on.
  Plan advice;
  // The gold button starts again.
  bool offers_again = false;
};

}  // namespace kavics::coins
