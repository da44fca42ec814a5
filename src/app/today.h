#pragma once

#include "ui/activity.h"

namespace kavics {

// Whose turn it is to set the puzzle.
const Game& game_of_day(int day);
Link puzzle_of_day(int day);

// Reads an address. #/today stands for the task of its date, or else of `today`.
Result<Link> read_address(std::string_view address, int today);

}  // namespace kavics
