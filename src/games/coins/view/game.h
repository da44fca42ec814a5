#pragma once

#include "ui/activity.h"

namespace kavics::coins {

extern const Game kGame;
std::unique_ptr<Activity> open_explore(const Start& start);

}  // namespace kavics::coins
