#pragma once

#include "ui/activity.h"

namespace kavics::triangle {

extern const Game kGame;
extern const Classroom kClassroom;

}  // namespace kavics::triangle
