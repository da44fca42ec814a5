#pragma once

#include "ui/activity.h"

namespace kavics::queen {

extern const Game kGame;
void write_worksheet(const Catalogue& strings, Worksheet& sheet);

}  // namespace kavics::queen
