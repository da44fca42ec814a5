#pragma once

#include "games/triangle/view/figure.h"

namespace kavics::triangle {

Rect cut_slider(Rect& stage);

// A sheet with a ≤ b ≤ c, over a bar for each of the two folds beside b. The shares can be held back.
void show_two_folds(Ui& ui, Rect stage, const Sides& sides, bool has_shares);

// Sticks of lengths 1 and r, hinged to the ends of one of r². They lie flat if they cannot meet.
void draw_hinge(Ui& ui, Rect stage, float r, const std::array<std::string, 3>& names);

// why_ratio.cpp: the last figures of Why, each with a slider. They return a remark on how they stand. `ratio`
// is r in hundredths, and `flatness` is a step of fibonacci_sheet().
std::string hinged_sides(Ui& ui, Rect stage, int& ratio, bool is_asking);
std::string crossing_curves(Ui& ui, Rect stage, int& ratio, bool is_asking);
std::string ever_flatter(Ui& ui, Rect stage, int& flatness, bool is_asking);

}  // namespace kavics::triangle
