#pragma once

#include "games/dobble/model/layout.h"

namespace kavics::dobble {

// The outward directions of a card's sides; none for a round card.
std::vector<Point> walls_of(Cut cut);

// Moves, turns and shrinks symbols a little, away from each other and from the cut. Unless `exact` it looks
// only at a few points of each outline. Returns the most by which a gap was too narrow.
float push_apart(Layout& layout, const std::vector<Point>& walls, bool exact);

// What the gaps may fall short by and still be 1 mm, and 3 mm to the cut.
inline constexpr float kTolerance = 0.05f * kMillimetre;

}  // namespace kavics::dobble
