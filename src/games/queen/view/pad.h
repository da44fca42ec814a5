#pragma once

#include <functional>

#include "games/queen/view/grid.h"

namespace kavics::queen {

// What is not gold on a map.
inline constexpr Colour kMapGround = Colour::hex(0x1A2138);

// A small square board, all of it in view, whose every square is a control called <id>/<name>.
class Pad {
 public:
  struct Control {
    std::string name;
    std::string label;
    bool on = false;
    // Its name is a move.
    bool is_move = false;
  };

  Pad(Ui& ui, Rect rect, int side);
  Pad(const Pad&) = delete;
  Pad& operator=(const Pad&) = delete;

  const Grid& grid() const { return grid_; }
  // Adds `board` and its controls, and returns the square that has been pressed. A square whose control has
  // no name gets none.
  std::optional<Square> take_taps(Node board, const std::function<Control(Square)>& control_of) const;

 private:
  Ui& ui_;
  int side_;
  Camera camera_;
  Grid grid_;
};

// The piece stands in the top right corner, and each other square is a step.
struct StepPad {
  // Returns the steps that a tap has made: a leap, then a ride, then neither.
  std::optional<Steps> show(Ui& ui, Rect rect) const;

  Steps steps;
  int side = kLongestStep + 1;
  bool takes_taps = true;
  // For a hint to cross out, and to point at.
  Steps ruled_out;
  Steps suggested;
};

// The least side of a pad that holds them all.
int pad_side_for(const Steps& steps);

}  // namespace kavics::queen
