#pragma once

#include "ui/ui.h"

namespace kavics {

// Starting numbers, with those that Second wins in Second's colour and shape.
struct Winners {
  std::string_view id;  // of one number; the whole has an s after it
  std::string label;
  int least = 1;
  int most = 1;
  bool (*second_wins)(int number) = nullptr;
};

// Returns the number that is chosen now.
int pick_among_winners(Ui& ui, Rect area, const Winners& spec, int chosen);

}  // namespace kavics
