#pragma once

#include "ui/activity.h"

namespace kavics::dobble {

extern const Game kGame;

}  // namespace kavics::dobble
