#pragma once

#include "ui/classroom.h"

namespace kavics::trick {

// The card that was named, against the one that was hidden.
void judge(const Ui& ui, const Start& start, const Report& report, Verdict& verdict);

}  // namespace kavics::trick
