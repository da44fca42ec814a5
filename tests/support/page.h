#pragma once

#include "ui/host.h"

namespace kavics::test {

// Stands in for web/src/requests.ts. Returns whether it delivered anything.
bool serve_requests(Host& host);

}  // namespace kavics::test
