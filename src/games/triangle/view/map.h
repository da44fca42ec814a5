#pragma once

#include "games/triangle/view/figure.h"

namespace kavics::triangle {

// An equilateral triangle is the tallest on its longest side.
inline constexpr float kMapAspect = 0.8661f;
inline constexpr float kLegendHeight = 58;

// Every shape, as the place of its third corner over its longest side, with a legend under it.
// Returns the shape that a finger or an arrow key has just chosen.
std::optional<Sides> shape_map(Ui& ui, Rect rect, const Sides& sides);

}  // namespace kavics::triangle
