#include "games/triangle/model/rail.h"

#include <cmath>

namespace kavics::triangle {

Corners Rail::corners_at(float stop) const {
  return {Point{kBaseFrom, 0}, Point{kBaseTo, 0}, Point{stop, static_cast<float>(-height)}};
}

Sides Rail::sides_at(int stop) const {
  const auto slope = [this](int across) {
    return std::llround(std::sqrt(across * across + height * height) * kUnit);
  };
  return {slope(kBaseTo - stop), slope(stop - kBaseFrom), (kBaseTo - kBaseFrom) * kUnit};
}

}  // namespace kavics::triangle
