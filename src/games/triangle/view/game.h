#pragma once

#include "ui/activity.h"

namespace kavics::triangle {

extern const Game kGame;
std::unique_ptr<Activity> open_explore(const Start& start);
std::unique_ptr<Activity> open_why(const Start& start);

}  // namespace kavics::triangle
