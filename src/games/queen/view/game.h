#pragma once

#include "ui/activity.h"

namespace kavics::queen {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::queen
