#pragma once

#include "ui/host.h"

namespace kavics::test {

// The mask of a made-up Dobble symbol.
std::string sample_mask(uint32_t seed);

// Stands in for web/src/requests.ts. Returns whether it delivered anything.
// What a portal would be told is added to `events`.
bool serve_requests(Host& host, std::vector<std::string>* events = nullptr);

}  // namespace kavics::test
