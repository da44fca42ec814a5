#pragma once

#include <string>
#include <string_view>

namespace kavics::test {

// Opens the input as a link if it starts with '#', and else imports it as a deck's word list.
// Returns what went wrong, or nothing.
std::string try_input(std::string_view input);

}  // namespace kavics::test
