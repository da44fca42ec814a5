#pragma once

#include "course/task.h"

namespace kavics {

// A task inside another screen, as in Why and Explore. It is not scored.
void show_puzzle(Ui& ui, Rect stage, Task& task);
// Why its last action was refused, if it was, and its own buttons. Returns whether one was pressed.
bool show_puzzle_buttons(Ui& ui, Flow& flow, Task& task);

}  // namespace kavics
