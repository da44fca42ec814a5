#pragma once

#include "games/triangle/view/figure.h"

namespace kavics::triangle {

// What hints draw on a sheet.

// Three lengths as coloured sticks in the top left of `area`: one under the other, or with the first two
// laid end to end.
void draw_sticks(Ui& ui, Rect area, const std::array<float, 3>& lengths, bool are_joined = false);
// Colours the sides, and lays them out as sticks to compare.
void compare_sides(Ui& ui, Rect area, const Corners& corners);
void point_at_fold(Ui& ui, const Corners& corners, int fold);
// An arrow that says which way to pull a corner.
void point_from(Ui& ui, Point corner, Point towards);
// The outline that the sheet would have with that corner at `place`, under a star.
void outline_answer(Ui& ui, const Corners& corners, int corner, Point place);
// The three steps for a designer: the sides, which way to pull, and where `example` has its corner.
void advise_designer(Ui& ui, Rect area, const Corners& corners, const Sides& example, int step);

}  // namespace kavics::triangle
