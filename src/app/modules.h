#pragma once

#include "ui/activity.h"

namespace kavics {

// The page fetches the engine's code in modules, and delivers a resource for each once it is linked. See
// docs/modules.md.

// The resource that must be there before the link is opened. None for the home screen, or for a link that
// names no view.
std::string module_of(const Link& link);

enum class Arrival { waiting, linked, failed };
// Asks for the link's module if it is missing.
Arrival fetch_module(Host& host, const Link& link);
// Gives a download that failed earlier another try.
void forget_failed_module(Host& host, const Link& link);

}  // namespace kavics
