#pragma once

#include "app/screen.h"

namespace kavics {

// Draws the top of any screen but a round's, and leaves in `area` the room under it, inside the margins.
void show_header(Ui& ui, Rect& area, const Screen& screen, std::string_view language);
}  // namespace kavics
