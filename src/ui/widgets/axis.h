#pragma once

#include "ui/ui.h"

namespace kavics {

// 1, 2, 5, 10, 20 and so on: the first that is at least `least`.
int64_t round_step(double least);

// A horizontal number line from `low` to `high`.
struct Axis {
  Point from;
  float width = 0;
  double low = 0;
  double high = 1;

  Point at(double value) const {
    return {from.x + static_cast<float>((value - low) / (high - low)) * width, from.y};
  }
  double value_at(Point point) const {
    return low + (point.x - from.x) / std::max(width, 1.f) * (high - low);
  }
  // With round numbers under it.
  void draw(Ui& ui) const;
  // An arch over the line between two values.
  void hop(Ui& ui, double start, double end, float most_height, Colour colour) const;
};

}  // namespace kavics
