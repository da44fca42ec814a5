#pragma once

#include "course/task.h"

namespace kavics::queen {

// The puzzles that go from a map back to its rule. They are in a module of their own: see docs/modules.md.
std::unique_ptr<Task> pose_piece(const Posing& posing);
std::unique_ptr<Task> pose_rock(const Posing& posing);

}  // namespace kavics::queen
