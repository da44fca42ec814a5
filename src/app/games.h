#pragma once

#include "ui/activity.h"

namespace kavics {

// In the order of the home screen.
std::span<const Game* const> all_games();
// Null if there is none of that name.
const Game* find_game(std::string_view id);
// Null for the home screen, or if there is none of that name.
const View* find_view(const Link& link);
// Why a link has no view, with those that there are.
Phrase why_unknown(const Link& link);

}  // namespace kavics
