#pragma once

#include "ui/activity.h"

namespace kavics::coins {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::coins
