#pragma once

#include <functional>

#include "core/phrase.h"

namespace kavics {

// Moves as a link holds them: joined by dots. A very long list of numbers is written as the steps between
// them instead, with runs counted, so that 1.2.3.5 becomes by.1x3.2.
std::string write_moves(const std::vector<std::string>& moves);

// Feeds each move to `play`, and stops at the first that it refuses.
Problem read_moves(std::string_view text, const std::function<Problem(std::string_view)>& play);

}  // namespace kavics
