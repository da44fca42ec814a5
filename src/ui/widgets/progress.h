#pragma once

#include "ui/ui.h"

namespace kavics {

// A named bar on a dark stage. `share` runs from 0 to 1.
void progress_bar(Ui& ui, Rect rect, std::string_view id, std::string_view name, float share);

}  // namespace kavics
