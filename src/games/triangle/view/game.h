#pragma once

#include "ui/activity.h"

namespace kavics::triangle {

extern const Game kGame;

}  // namespace kavics::triangle
