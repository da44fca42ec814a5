#pragma once

#include "store/players.h"
#include "ui/ui.h"

namespace kavics {

// The three cards that say where to start, above the tiles of the home screen.
void show_go_on(Ui& ui, Rect rect, const Storage& stored);
// It needs a width of kWeekWidth, for a target on each of the last seven days.
void show_today(Ui& ui, Rect rect, const Storage& stored);
void show_invent(Ui& ui, Rect rect);

inline constexpr float kWeekWidth = 7 * kTouchSize + 2 * kSmallGap;

// A card that is one button. It gives way under a finger, so this returns where it now lies.
Rect lifted_card(Ui& ui, const Node& node, Colour colour, const Link& destination);

}  // namespace kavics
