#pragma once

#include "store/players.h"
#include "ui/ui.h"

namespace kavics {

// Where to start, and under that a tile for each game.
void show_tiles(Ui& ui, Rect area, const Storage& stored);

}  // namespace kavics
