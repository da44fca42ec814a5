#pragma once

#include "ui/ui.h"

namespace kavics {

void show_home(Ui& ui, Rect area);

}  // namespace kavics
