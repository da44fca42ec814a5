#pragma once

#include "ui/host.h"

namespace kavics::test {

// The mask of a made-up Dobble symbol.
std::string sample_mask(uint32_t seed);

// Stands in for web/src/requests.ts. Returns whether it delivered anything.
bool serve_requests(Host& host);

}  // namespace kavics::test
