#pragma once

#include "games/triangle/model/fold.h"

namespace kavics::triangle {

// A sheet whose top corner slides along a rail. The rail is level with the base, so the area never changes.
// Its stops are numbered from the left, and the base lies under stops kBaseFrom to kBaseTo.
struct Rail {
  static constexpr int kBaseFrom = 16;
  static constexpr int kBaseTo = 40;
  static constexpr int kLastStop = kBaseFrom + kBaseTo;

  // The base is side c, and corner a is its left end.
  Corners corners_at(float stop) const;
  Sides sides_at(int stop) const;

  int height = 0;
  int first = 0;
  int last = 0;
};

}  // namespace kavics::triangle
