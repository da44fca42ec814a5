#pragma once

#include "app/screen.h"

namespace kavics {

// A screen with `figure=1`: the view's figure and its own controls, under a caption with a button that saves
// the picture. Returns the height that it needs at this width.
float show_figure(Ui& ui, Rect area, const Screen& screen);

}  // namespace kavics
