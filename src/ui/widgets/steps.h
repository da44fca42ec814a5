#pragma once

#include "ui/ui.h"

namespace kavics {

// Back and a named step forward, as <id>/back and <id>/next, under a figure that is built up from step 1.
// Takes their row off the bottom of `area`.
Rect cut_step_buttons(Rect& area);
// Returns whether `step` has changed.
bool step_buttons(Ui& ui, Rect row, std::string_view id, std::string_view next, int& step, int last);

}  // namespace kavics
