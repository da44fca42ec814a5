#pragma once

#include "core/geometry.h"
#include "games/triangle/model/sides.h"

namespace kavics::triangle {

// 1/φ: triangles come as close as one likes to keeping this share, and none does.
inline constexpr double kLimit = 0.6180339887498949;

// A bisector divides the area in the ratio of the sides beside it, and the larger part covers the smaller.
double kept(const Sides& sides, int fold);
// The first of the folds that leave least.
int best_fold(const Sides& sides);
inline double least_kept(const Sides& sides) { return kept(sides, best_fold(sides)); }

// Whether every fold leaves at least so many thousandths. It is exact.
bool keeps(const Sides& sides, int thousandths);

using Corners = std::array<Point, 3>;

// With the longest side from (0, 0) to (1, 0) and its corner above, which on a screen is at negative y.
Corners corners_of(const Sides& sides);
float area_of(const Corners& corners);
// The sides of this shape at area 1, rounded. Nothing if it is too flat to survive the rounding.
std::optional<Sides> sides_of(const Corners& corners);

// The sheet on either side of a bisector.
struct Crease {
  Point corner;
  Point foot;
  Point kept_tip;
  Point flap_tip;

  // Where the flap's tip lies, seen from above, when the flap has turned by `angle`: at π it is folded.
  Point turned_tip(float angle) const;
};
Crease crease_of(const Corners& corners, int fold);

// The point of the line through `from` and `to` that is nearest to `point`.
Point projected(Point point, Point from, Point to);

}  // namespace kavics::triangle
