# The `tidy` target: clang-tidy over the given sources, again only for those that have changed.
# It parses with the host's headers, since an older clang-tidy cannot read Emscripten's libc++.
function(kavics_tidy_target)
  cmake_parse_arguments(TIDY "" "" "SOURCES;FLAGS" ${ARGN})
  set(stamps)
  foreach(source IN LISTS TIDY_SOURCES)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(MAKE_C_IDENTIFIER ${name} flat)
    set(stamp ${PROJECT_BINARY_DIR}/tidy/${flat})
    add_custom_command(OUTPUT ${stamp}
      COMMAND clang-tidy --quiet ${source} -- -std=c++20 -fno-caret-diagnostics -I${PROJECT_SOURCE_DIR}/src
        -isystem ${KAVICS_IMGUI} -isystem ${PROJECT_SOURCE_DIR}/cmake/config
        "-DIMGUI_USER_CONFIG=\"imgui_config.h\"" ${TIDY_FLAGS} -Xclang -dependency-file -Xclang ${stamp}.d -Wp,-MT,tidy/${flat}
      COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
      DEPENDS ${source} ${PROJECT_SOURCE_DIR}/.clang-tidy
      DEPFILE ${stamp}.d
      WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
      COMMENT "clang-tidy ${name}" VERBATIM)
    list(APPEND stamps ${stamp})
  endforeach()
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tidy)
  add_custom_target(tidy DEPENDS ${stamps})
endfunction()
