#pragma once

#include "games/coins/view/film.h"

namespace kavics::coins {

// The turner's board: the table at the end of `story` with the `coming` flip ringed, over a button for each
// turn. Returns the steps that a drag or a button has just chosen.
std::optional<int> show_turning(Ui& ui, Rect room, const Table& table, const Story& story, Film& film,
                                Coins coming, bool enabled);

}  // namespace kavics::coins
