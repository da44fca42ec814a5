#pragma once

#include "ui/ui.h"

namespace kavics {

// A lit stone that fits a circle of `radius`. `index` picks its shape and its grey; a tint with some alpha
// colours it.
void pebble(Ui& ui, Point centre, float radius, int index, Colour tint = {});

}  // namespace kavics
