#pragma once

#include "ui/activity.h"

namespace kavics::trick {

extern const Game kGame;

}  // namespace kavics::trick
