#pragma once

#include "ui/theme.h"

namespace kavics::queen {

// Where the parts of the workshop go, under its bar.
struct MakerLayout {
  explicit MakerLayout(Rect area);

  // With room for its zoom buttons.
  Rect map;
  Rect line;
  Rect pad;
  Rect tabs;
  // Empty where there is no room for a row of pieces.
  Rect shelf;
  Rect play;
  Rect dare;

 private:
  void place_buttons(Rect& column, float spare);
};

}  // namespace kavics::queen
