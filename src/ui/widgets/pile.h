#pragma once

#include "ui/ui.h"

namespace kavics {

// A larger heap is shown in tens, hundreds and so on, and cannot be touched.
inline constexpr int kMostSinglePebbles = 100;

// A heap of pebbles, in rows from the bottom, from whose top some are picked before they are taken.
struct Pile {
  std::string id;
  std::string label;
  int count = 0;
  int room = 0;  // what it held at the start, which fixes the layout
  int picked = 0;
  bool takes_taps = false;
  Colour tint;
};

// Returns how many a tap or a drag has just picked.
std::optional<int> pile(Ui& ui, Rect rect, const Pile& spec);

}  // namespace kavics
