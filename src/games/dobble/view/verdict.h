#pragma once

#include "ui/classroom.h"

namespace kavics::dobble {

// A race has no wrong moves to point at, so this is how many matches each player found.
void judge(const Ui& ui, const Start& start, const Report& report, Verdict& verdict);

}  // namespace kavics::dobble
