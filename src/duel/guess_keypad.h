#pragma once

#include "ui/ui.h"

namespace kavics::guess {

// From this width on, the keys take four rows.
inline constexpr float kWideKeypad = 11 * kTouchSize;

inline constexpr std::string_view kLawField = "guess";

// What the field holds.
struct Typed {
  std::string text;
  // The end of it that lies after the caret.
  std::string tail;
};

void show_law_field(Ui& ui, Rect rect, Typed& typed);

float keypad_height(float width);
// A key for each sign of a law, which writes at the caret. Returns the room that they leave for Check.
Rect show_keypad(Ui& ui, Rect rect, bool has_squares, Typed& typed);

}  // namespace kavics::guess
