#pragma once

#include "ui/activity.h"

namespace kavics::race {

extern const Game kGame;

}  // namespace kavics::race
