#pragma once

#include "ui/ui.h"

namespace kavics {

inline constexpr float kTallyHeight = 26;

// A dot for each of `all` rounds, of which the first `done` are ticked. `spoken` says the same in words.
void show_tally(Ui& ui, Rect row, int done, int all, std::string_view spoken);

}  // namespace kavics
