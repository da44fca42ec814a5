#pragma once

#include "ui/ui.h"

namespace kavics::guess {

// From this width on, the keys take four rows.
inline constexpr float kWideKeypad = 11 * kTouchSize;

inline constexpr std::string_view kLawField = "guess";

// Returns whether Enter has been pressed in it.
bool show_law_field(Ui& ui, Rect rect, std::string& text);

float keypad_height(float width);
// A key for each sign of a law, which writes at the end of the text. Returns whether Check has been pressed.
bool show_keypad(Ui& ui, Rect rect, bool has_squares, std::string& text);

}  // namespace kavics::guess
