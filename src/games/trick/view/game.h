#pragma once

#include "ui/activity.h"

namespace kavics::trick {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::trick
