#include "games/triangle/model/fold.h"

namespace kavics::triangle {

double kept(const Sides& sides, int fold) {
  const Length one = sides[next(fold)];
  const Length other = sides[previous(fold)];
  return static_cast<double>(std::max(one, other)) / static_cast<double>(one + other);
}

int best_fold(const Sides& sides) {
  return std::ranges::min(std::array{0, 1, 2}, {}, [&](int fold) { return kept(sides, fold); });
}

bool keeps(const Sides& sides, int thousandths) {
  for (int i = 0; i < 3; ++i) {
    if (std::max(sides[i], sides[next(i)]) * 1000 < (sides[i] + sides[next(i)]) * thousandths) return false;
  }
  return true;
}

Corners corners_of(const Sides& sides) {
  const int base = longest(sides);
  const auto share = [&](Length length) { return static_cast<double>(length) / sides[base]; };
  const Length left = sides[previous(base)];
  const Length right = sides[next(base)];
  // Heron's formula, whose factors are exact integers however flat the triangle is.
  const double height = std::sqrt(share(left + right + sides[base]) * share(left + right - sides[base]) *
                                  share(sides[base] + left - right) * share(sides[base] + right - left));
  Corners corners;
  corners[previous(base)] = {1, 0};
  corners[base] = {static_cast<float>((1 + share(left - right) * share(left + right)) / 2),
                   static_cast<float>(-height / 2)};
  return corners;
}

float area_of(const Corners& corners) {
  const Point one = corners[1] - corners[0];
  const Point other = corners[2] - corners[0];
  return std::abs(one.x * other.y - one.y * other.x) / 2;
}

std::optional<Sides> sides_of(const Corners& corners) {
  const float unit = std::sqrt(area_of(corners));
  const float perimeter =
      distance(corners[0], corners[1]) + distance(corners[1], corners[2]) + distance(corners[2], corners[0]);
  if (perimeter >= unit * 100) return std::nullopt;
  // The flatter the shape, the more a last digit changes its height.
  const int steps = perimeter < unit * 5.5f ? 100 : perimeter < unit * 12 ? 1000 : 10000;
  Sides sides{};
  for (int i = 0; i < 3; ++i) {
    const float side = distance(corners[next(i)], corners[previous(i)]) / unit;
    sides[i] = static_cast<Length>(std::round(side * steps)) * (kUnit / steps);
  }
  const int base = longest(sides);
  if (sides[next(base)] + sides[previous(base)] <= sides[base]) return std::nullopt;
  return sides;
}

Point projected(Point point, Point from, Point to) {
  const Point along = to - from;
  return from + along * (dot(point - from, along) / std::max(dot(along, along), 1e-12f));
}

Point Crease::turned_tip(float angle) const {
  return mix(projected(flap_tip, corner, foot), flap_tip, std::cos(angle));
}

Crease crease_of(const Corners& corners, int fold) {
  const Point corner = corners[fold];
  Point near = corners[next(fold)];
  Point far = corners[previous(fold)];
  if (distance(corner, near) > distance(corner, far)) std::swap(near, far);
  const float both = std::max(distance(corner, near) + distance(corner, far), 1e-12f);
  return {corner, mix(near, far, distance(corner, near) / both), far, near};
}

}  // namespace kavics::triangle
