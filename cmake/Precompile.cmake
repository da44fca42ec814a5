# Most of the time spent on a file goes on the standard headers, so they are compiled once.
option(KAVICS_PRECOMPILE "Precompile the standard headers" OFF)
set(standard_headers <algorithm> <array> <cmath> <cstdint> <forward_list> <functional> <memory> <numeric>
  <optional> <span> <string> <string_view> <utility> <vector>)

# The first target to call this makes the precompiled header, and the others share it.
function(kavics_share_headers target)
  get_property(maker GLOBAL PROPERTY KAVICS_HEADER_MAKER)
  if(KAVICS_PRECOMPILE AND maker)
    target_precompile_headers(${target} REUSE_FROM ${maker})
  elseif(KAVICS_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${standard_headers})
    set_property(GLOBAL PROPERTY KAVICS_HEADER_MAKER ${target})
  endif()
endfunction()
