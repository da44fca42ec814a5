#pragma once

#include "ui/activity.h"

namespace kavics::dobble {

extern const Game kGame;
std::unique_ptr<Activity> open_why(const Start& start);

}  // namespace kavics::dobble
