#pragma once

#include "ui/activity.h"

namespace kavics::dobble {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::dobble
