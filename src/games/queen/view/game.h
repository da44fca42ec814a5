#pragma once

#include "ui/activity.h"

namespace kavics::queen {

extern const Game kGame;

}  // namespace kavics::queen
