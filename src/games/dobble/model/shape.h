#pragma once

#include <string_view>
#include <vector>

#include "core/geometry.h"

namespace kavics::dobble {

// The outline of a symbol, and how far each point near it is from its ink. Lengths are cells of the mask,
// and points are measured from the centre of the ink.
struct Shape {
  static constexpr int kMask = 80;
  // Room round the mask for the gap beside the smallest symbol.
  static constexpr int kBorder = 12;
  static constexpr int kField = kMask + 2 * kBorder;
  // The outline begins with this many points that are spread over all of it.
  static constexpr int kRough = 36;

  // `mask` has kMask² bytes, row by row, each the share of its cell that is covered. Holes count as solid,
  // and a mask that is blank or of another size is taken for a disc.
  explicit Shape(std::string_view mask, float letter_share = 0);

  // Negative inside. Beyond the field it is an estimate.
  float distance(Point point) const;

  std::vector<Point> outline;
  std::vector<float> field;
  Point pivot;   // the centre of the ink, in the field
  Point middle;  // of the mask
  Point heart;   // deepest inside
  float reach = 0;
  float diameter = 0;
  float ink = 0;
  float letter = 0;  // the em of a word; 0 for a picture
};

}  // namespace kavics::dobble
