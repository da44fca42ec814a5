#pragma once

#include "games/coins/model/knowledge.h"
#include "ui/ui.h"

namespace kavics::coins {

// Its height on paper, where the flips are shaded in it.
inline constexpr float kPrintedStrip = 104;

// How the coins may lie, the flips in order, and what wins.
struct Strip {
  static constexpr Coins kEvery = -1;

  // The string over the patterns. Without one they are left out.
  std::string_view caption;
  // None is drawn as a question mark.
  std::vector<Coins> patterns;
  std::vector<Coins> struck_out;
  Plan flips;
  // A flip that is being chosen, in the next slot.
  Coins ticked = 0;
  // Places for flips, the filled ones included.
  int slots = 0;
  // The flip to pick out, from 1.
  int lit = 0;
  // The pattern that a hint points at, or kEvery.
  Coins target = 0;

  // Shows every pattern, with those outside `belief` struck out.
  void track(std::string_view name, const Knowledge& knowledge, Belief belief);
};

// Takes its room off the top of `room`, which is on felt.
void show_strip(Ui& ui, Rect& room, const Table& table, const Strip& strip);

}  // namespace kavics::coins
