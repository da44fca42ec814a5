#pragma once

#include "ui/activity.h"

namespace kavics::coins {

extern const Game kGame;

}  // namespace kavics::coins
