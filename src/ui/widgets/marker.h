#pragma once

#include "ui/ui.h"

namespace kavics {

// The keyboard's place on a figure that has too many things to give each a node.
struct Marker {
  std::string id;  // of the figure, a board that can be zoomed and dragged
  std::string figure_label;
  Rect window;
  std::string label;
  Point at;
};

struct MarkerInput {
  std::optional<Point> tap;
  int steps = 0;  // Right less Left
  int leaps = 0;  // Up less Down
  bool is_entered = false;
};

// Adds the figure's node, and the marker's as <id>/marker. It draws nothing.
MarkerInput marker(Ui& ui, const Marker& spec);

}  // namespace kavics
