#pragma once

#include "games/triangle/course/bare_parts.h"

namespace kavics::triangle {

// Find the fold after which least sticks out.
struct BareFoldScene {
  Action show(Ui& ui, Rect area) const;

  Sides sides;
  std::optional<int> fold;
  bool compares_sides = false;
  // Small pictures of what each fold would leave.
  bool shows_folds = false;
  bool shows_answer = false;
  int streak = 0;
  int sheets = 1;
};

// Pull any corner, until every fold leaves enough. A change is an edit that gives the new sides.
struct BareKeepScene {
  Action show(Ui& ui, Rect area) const;

  Sides sides;
  double goal = 0;
  bool is_folded = false;
  bool is_solved = false;
  int hint = 0;
  Sides example;
};

}  // namespace kavics::triangle
