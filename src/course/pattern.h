#pragma once

#include "core/link.h"
#include "core/random.h"

namespace kavics {

// Makes each choice of a pattern, which course/kind.h explains, and sets its keys in the link.
void draw_keys(std::string_view pattern, Random& random, Link& link);
bool has_any_key(const Link& link, std::string_view pattern);

}  // namespace kavics
