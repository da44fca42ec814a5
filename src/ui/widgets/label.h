#pragma once

#include "ui/ui.h"

namespace kavics {

inline constexpr float kLeft = 0;
inline constexpr float kCentre = 0.5f;
inline constexpr float kRight = 1;

// These only draw. Text that no control or status repeats also needs Ui::describe.

// One line, centred in the box's height. It shrinks to fit, but not below kSmall.
void label(Ui& ui, Rect box, std::string_view text, Font font, Colour colour, float align = kCentre);

// Wrapped to the box's width, from its top. Returns the height that it took.
float paragraph(Ui& ui, Rect box, std::string_view text, Font font, Colour colour, float align = kLeft);
float paragraph_height(const Ui& ui, std::string_view text, Font font, float width);

// Text in a pill of its own size, kept inside `bounds`.
void bubble(Ui& ui, Point centre, std::string_view text, Rect bounds);

}  // namespace kavics
