#pragma once

#include "ui/activity.h"

namespace kavics::fibonacci {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::fibonacci
