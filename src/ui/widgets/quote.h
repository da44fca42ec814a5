#pragma once

#include "ui/ui.h"

namespace kavics {

// A paragraph on a card that may hold a user's own text. Where the font lacks a letter, the page shows it.
void quote(Ui& ui, Rect rect, std::string_view id, Role role, std::string_view text);
float quote_height(const Ui& ui, std::string_view text, float width);

}  // namespace kavics
