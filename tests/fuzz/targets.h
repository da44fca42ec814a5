#pragma once

#include <string>
#include <string_view>

namespace kavics::test {

// Opens the input as a link. Returns what went wrong, or nothing.
std::string try_input(std::string_view input);

}  // namespace kavics::test
