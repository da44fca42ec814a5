#pragma once

#include "ui/ui.h"

namespace kavics {

struct Slider {
  std::string id;
  std::string name;
  std::string reading;  // shown over the thumb, such as "r = 1.5"
  int value = 0;
  int least = 0;
  int most = 1;
  bool on_dark = false;
};

inline constexpr float kSliderHeight = kTouchSize + 22;

// A track to drag or tap, between buttons for one step. Arrow keys step too. Returns the value now.
int slider(Ui& ui, Rect rect, const Slider& spec);

}  // namespace kavics
