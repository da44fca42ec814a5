#pragma once

#include "games/coins/model/knowledge.h"
#include "ui/ui.h"

namespace kavics::coins {

// How the coins may lie, and beside that the flips in order.
struct Strip {
  std::string caption;
  // None is drawn as a question mark. Those outside `possible` are struck out.
  std::vector<Coins> patterns;
  Belief possible = 0;
  Plan flips;
  // A flip that is being chosen, in the next slot.
  Coins ticked = 0;
  // Places for flips, the filled ones included.
  int slots = 0;
  // The flip to pick out, from 1.
  int lit = 0;
};

// On felt, with tiles as large as fit.
void show_strip(Ui& ui, Rect rect, const Knowledge& knowledge, const Strip& strip);

}  // namespace kavics::coins
