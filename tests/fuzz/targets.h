#pragma once

#include <string>
#include <string_view>

namespace kavics::test {

// Reads the input as a law, and opens it as a link. Returns what went wrong, or nothing.
std::string try_input(std::string_view input);

}  // namespace kavics::test
