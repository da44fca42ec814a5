#pragma once

#include "ui/activity.h"

namespace kavics::splitting {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::splitting
