#pragma once

#include "app/screen.h"

namespace kavics {

// A screen with `figure=1`: the view's figure and its own controls, which fill `area`. The page adds the
// menu. Returns the height that it asks for at this width.
float show_figure(Ui& ui, Rect area, const Screen& screen);

}  // namespace kavics
