#pragma once

#include "games/dobble/model/symbols.h"

namespace kavics::dobble {

// How a list of words differs from an earlier one. Each face counts, and one that has only grown or shrunk at
// its end is being typed, and so is the same word.
struct Succession {
  Succession(const std::vector<Symbol>& before, const std::vector<Symbol>& after);

  // Whether it is another list, and not the old one with a few changes.
  bool is_replacement() const { return lost > 0 && (2 * lost >= had || (lost > 1 && gained > 1)); }

  int had = 0;
  int lost = 0;
  int gained = 0;
  bool only_shrinks = true;
};

}  // namespace kavics::dobble
