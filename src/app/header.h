#pragma once

#include "app/screen.h"

namespace kavics {

inline constexpr float kLanguageWidth = 54;

// Takes the margins off `area`, and with `has_row` the row at its top, which it returns.
Rect cut_header(Rect& area, bool has_row = true);
// The app hears it itself.
void language_button(Ui& ui, Rect rect, std::string_view language);
// Draws the top of any view but a round's, and leaves in `area` the room under it.
void show_header(Ui& ui, Rect& area, const Screen& screen, std::string_view language);

}  // namespace kavics
