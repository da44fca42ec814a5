#pragma once

#include "ui/ui.h"

namespace kavics {

// A see-through finger that taps one control of the stage after another, which shows how a move is made and
// favours none. It goes round twice, from the first pass that calls this.
void show_ghost_finger(Ui& ui, Rect stage);

}  // namespace kavics
