#pragma once

#include "ui/ui.h"

namespace kavics {

// A lit stone that fits a circle of `radius`. `index` picks its shape and its grey; a tint with some alpha
// colours it.
void pebble(Ui& ui, Point centre, float radius, int index, Colour tint = {});

struct Expression {
  // Where its eyes turn, each way from -1 to 1.
  Point gaze{0.4f, 0.3f};
  // From 0, a smile, to 1, a round mouth under raised brows.
  float surprise = 0;
  // From 0 to 1, a level mouth and one raised brow.
  float thought = 0;
  // Laughing, with its eyes shut.
  bool is_glad = false;
  // From 0 to 1, a mouth that turns down under worried brows.
  float regret = 0;
};

// The computer's.
inline constexpr Colour kPebbleColour = Colour::hex(0xDD6F3B);

// A stone with eyes, which is a player or the computer. It is twice `radius` wide.
void pebble_face(Ui& ui, Point centre, float radius, Colour colour, const Expression& expression = {});

}  // namespace kavics
