#pragma once

#include <string_view>

namespace kavics {

// A file of shaders/, embedded by the build, or null.
const char* shader_source(std::string_view file);

}  // namespace kavics
