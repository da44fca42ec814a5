#pragma once

#include "games/triangle/view/figure.h"

namespace kavics::triangle {

// An equilateral triangle is the tallest on its longest side.
inline constexpr float kMapAspect = 0.8661f;
inline constexpr float kLegendHeight = 58;

// Every shape, as the place of its third corner over its longest side, with a legend under it.
class ShapeMap {
 public:
  // Returns the shape that a finger or an arrow key has just chosen, or the old one if a drag is cancelled.
  std::optional<Sides> show(Ui& ui, Rect rect, const Sides& sides);

 private:
  std::optional<Sides> before_drag_;
};

}  // namespace kavics::triangle
