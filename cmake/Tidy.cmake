# Sets `out` to the folder of a source as one word, such as src_games_queen_view.
function(kavics_folder_name out source)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
  string(MAKE_C_IDENTIFIER ${folder} name)
  set(${out} ${name} PARENT_SCOPE)
endfunction()

# The `tidy` target: clang-tidy over the given sources, again only for the folders that have changed.
# It parses with the host's headers, since an older clang-tidy cannot read Emscripten's libc++.
function(kavics_tidy_target)
  cmake_parse_arguments(TIDY "" "" "SOURCES;FLAGS" ${ARGN})
  foreach(source IN LISTS TIDY_SOURCES)
    kavics_folder_name(folder ${source})
    list(APPEND folders ${folder})
    list(APPEND sources_in_${folder} ${source})
  endforeach()
  list(REMOVE_DUPLICATES folders)

  set(script ${PROJECT_SOURCE_DIR}/cmake/tidy-folder.sh)
  foreach(folder IN LISTS folders)
    # CMake reads the names in a dependency file from the current build folder, so the stamps live there.
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/tidy/${folder})
    add_custom_command(OUTPUT ${stamp}
      COMMAND bash ${script} tidy/${folder} ${sources_in_${folder}} -- -std=c++20 -fno-caret-diagnostics
        -I${PROJECT_SOURCE_DIR}/src -isystem ${KAVICS_IMGUI} -isystem ${PROJECT_SOURCE_DIR}/cmake/config
        "-DIMGUI_USER_CONFIG=\"imgui_config.h\"" ${TIDY_FLAGS}
      DEPENDS ${sources_in_${folder}} ${script} ${PROJECT_SOURCE_DIR}/.clang-tidy
      DEPFILE ${stamp}.d
      COMMENT "clang-tidy ${folder}" VERBATIM)
    list(APPEND stamps ${stamp})
  endforeach()
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/tidy)
  add_custom_target(tidy DEPENDS ${stamps})
endfunction()
