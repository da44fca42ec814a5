#pragma once

#include "ui/activity.h"

namespace kavics::fibonacci {

extern const Game kGame;

}  // namespace kavics::fibonacci
