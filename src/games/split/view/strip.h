#pragma once

#include "games/split/model/rules.h"
#include "ui/ui.h"

namespace kavics::splitting {

// "5 + 8"
std::string parts_text(int heap, int part);

// A heap laid out in a line, so that a cut is a place along it. The line wraps where that makes the pebbles
// larger. A heap too large for a line is drawn in columns of several pebbles.
class Strip {
 public:
  // `pitch` is the room for one pebble, if the rectangle has that much.
  Strip(Ui& ui, Rect rect, int size, float pitch);

  Rect rect() const { return rect_; }
  // Whether a finger can hit a single gap.
  bool is_coarse() const { return pitch() >= kCoarse; }
  float pitch() const { return rect_.w / across_; }
  // The place between two pebbles, with `part` of them on its left.
  Rect gap(int part) const;
  int part_at(Point point) const;

  // With a cut, the pebbles on its left take the tint and the parts move apart.
  void draw(int cut = 0, Colour tint = {}) const;
  void knife(int part, Colour colour) const;
  // Shows that a gap can be cut.
  void notch(int part, Colour colour) const;

 private:
  static constexpr float kCoarse = 16;

  int lines() const { return (size_ + across_ - 1) / across_; }

  Ui& ui_;
  int size_;
  int across_;
  Rect rect_;
};

}  // namespace kavics::splitting
