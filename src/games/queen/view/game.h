#pragma once

#include "ui/activity.h"

namespace kavics::queen {

extern const Game kGame;
void write_worksheet(const Ui& ui, Worksheet& sheet);

}  // namespace kavics::queen
