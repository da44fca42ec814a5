#pragma once

#include "ui/activity.h"

namespace kavics::fibonacci {

extern const Game kGame;
void write_worksheet(const Catalogue& strings, Worksheet& sheet);

std::unique_ptr<Activity> open_explore(const Start& start);
std::unique_ptr<Activity> open_why(const Start& start);

}  // namespace kavics::fibonacci
