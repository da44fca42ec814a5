#pragma once

#include "ui/activity.h"

namespace kavics {

// In the order of the home screen.
std::span<const Game* const> all_games();

}  // namespace kavics
