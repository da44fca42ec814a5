#pragma once

#include "ui/activity.h"

namespace kavics::race {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::race
