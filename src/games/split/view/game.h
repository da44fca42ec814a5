#pragma once

#include "ui/activity.h"

namespace kavics::splitting {

extern const Game kGame;

}  // namespace kavics::splitting
