#pragma once

#include "ui/classroom.h"

namespace kavics::triangle {

// What was kept, the design's weak corner, and any better fold.
void judge(const Ui& ui, const Start& start, const Report& report, Verdict& verdict);

}  // namespace kavics::triangle
