#pragma once

#include "ui/ui.h"

namespace kavics::trick {

// Cards are paper in both themes.
inline constexpr Colour kCardPaper = Colour::hex(0xFFFDF8);
inline constexpr Colour kCardRed = Colour::hex(0xC62828);

inline bool is_red(int suit) { return suit == 1 || suit == 2; }
inline Colour ink_of(int suit) { return is_red(suit) ? kCardRed : kNavy; }

// The font has no suits, so they are shapes, `size` high.
void draw_suit(Ui& ui, int suit, Point centre, float size, Colour colour);

}  // namespace kavics::trick
