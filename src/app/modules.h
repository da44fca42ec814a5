#pragma once

#include "ui/activity.h"

namespace kavics {

// The page fetches the engine's code in modules, and delivers a resource for each once it is linked. See
// docs/modules.md.

// The resources that must be there before the view is opened.
std::vector<std::string> modules_of(const Game& game, const View& view);
// None for the home screen, or for a link that names no view.
std::vector<std::string> modules_of(const Link& link);

enum class Arrival { waiting, linked, failed };

// Asks for those of the link's modules that are missing.
Arrival fetch_modules(Host& host, const Link& link);
// Gives a download that failed earlier another try.
void forget_failed_modules(Host& host, const Link& link);

}  // namespace kavics
