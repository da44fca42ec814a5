#pragma once

#include "ui/ui.h"

namespace kavics {

// One burst from `source`, played from the first pass that calls this. Call it for as long as the win lasts.
void confetti(Ui& ui, Rect stage, Point source, int pieces = 90);

}  // namespace kavics
