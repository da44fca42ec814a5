#pragma once

#include "games/triangle/view/figure.h"

namespace kavics::triangle {

Rect cut_slider(Rect& stage);

// A sheet with a ≤ b ≤ c, over a bar for each of the two folds beside b. The shares can be held back.
void show_two_folds(Ui& ui, Rect stage, const Sides& sides, bool has_shares);

// Sticks of lengths 1 and r, hinged to the ends of one of r². They lie flat if they cannot meet.
void draw_hinge(Ui& ui, Rect stage, float r, const std::array<std::string, 3>& names);

}  // namespace kavics::triangle
