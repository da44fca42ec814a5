#pragma once

#include "ui/classroom.h"

namespace kavics::coins {

// The first flip that brought a sure win no nearer, or the first turn that gave up a safe pattern.
void judge(const Ui& ui, const Start& start, const Report& report, Verdict& verdict);

}  // namespace kavics::coins
