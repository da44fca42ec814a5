#pragma once

#include "core/geometry.h"
#include "ui/host.h"

namespace kavics {

// No screen is laid out on less. In a smaller window the page scrolls.
inline constexpr Point kLeastLandscape{512, 360};
inline constexpr Point kLeastPortrait{360, 600};
// Enough for a round, which has no panel.
inline constexpr Point kLeastSquare{440, 480};

// How a window's CSS pixels become the lengths that views work in.
struct Scale {
  float zoom = 1;
  Point layout;
  bool overflows = false;
  // The part of an enlargement that would not fit the width, and is given to the sentences alone.
  float reading = 1;
};

Scale scale_for(Point window, int text_percent, bool is_round);
// A figure never scrolls: it fills its frame, and asks for a taller one.
Scale scale_for_figure(Point window, int text_percent);

// The player's choice, as a percentage.
int text_size(const Host& host);
void choose_next_text_size(int percent, Store& store);

}  // namespace kavics
