#pragma once

#include "store/players.h"
#include "ui/ui.h"

namespace kavics {

// With `is_waiting`, a game has been chosen and is still on its way.
void show_home(Ui& ui, Rect area, const Storage& stored, bool is_waiting);

}  // namespace kavics
