#pragma once

#include "play/scene.h"

namespace kavics {

// The keypad of a task whose answer is a whole number from 1. The action is the number.
struct NumberAnswer {
  // Takes its room off the bottom of `area`, unless it is closed.
  NumberAnswer(Ui& ui, Rect& area, int most, bool is_open);

  // What has been typed so far, or 0.
  int typed = 0;
  // What has just been tried, or nothing.
  std::string action;
};

Result<int> read_number(std::string_view action, int least, int most);

}  // namespace kavics
