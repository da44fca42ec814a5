#pragma once

#include "app/home/home.h"

namespace kavics {

// The page fetches the engine's code in modules, and delivers a resource for each once it is linked. See
// docs/modules.md.

// The resource that must be there before the link is opened. None for a link that names no view.
std::string module_of(const Link& link);

// That, and for a lesson those of the items that it cannot open without. Only the lesson's own module can
// tell which they are, so the list may grow once that is linked.
std::vector<std::string> modules_to_open(Host& host, const Link& link);

// Whether the link can be opened now. It asks for nothing.
bool is_linked(Host& host, const Link& link);
// Has the page fetch the link's module once a screen is up. Nobody hears if that fails.
void fetch_module_ahead(Host& host, const Link& link);

enum class Arrival { waiting, linked, failed };
// Asks for the link's module if it is missing.
Arrival fetch_module(Host& host, const Link& link);
// Null until its module is there.
std::unique_ptr<Home> home_if_linked(Host& host);
// Gives a download that failed earlier another try.
void forget_failed_module(Host& host, const Link& link);

}  // namespace kavics
