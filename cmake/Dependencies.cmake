# Third-party C and C++: pinned, fetched into a cache outside the checkout, and compiled here.
include(FetchContent)

# Sets the cache variable `out` to a source folder: Debian's copy where there is one, else the git tag.
function(kavics_fetch out package suite version repository tag)
  if(EXISTS "${${out}}")
    return()
  endif()
  execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/cmake/setup/debian-source.sh" ${package} ${suite} ${version}
    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(failed)
    message(STATUS "No Debian source for ${package}; cloning ${repository} at ${tag}")
    # The missing subfolder keeps the library's own CMake out of the build.
    FetchContent_Declare(${package} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${package})
    set(folder "${${package}_SOURCE_DIR}")
  endif()
  set(${out} "${folder}" CACHE PATH "The sources of ${package}" FORCE)
endfunction()

kavics_fetch(KAVICS_IMGUI imgui forky 1.92.2b https://github.com/ocornut/imgui.git v1.92.2b)
add_library(imgui STATIC ${KAVICS_IMGUI}/imgui.cpp ${KAVICS_IMGUI}/imgui_draw.cpp
  ${KAVICS_IMGUI}/imgui_tables.cpp ${KAVICS_IMGUI}/imgui_widgets.cpp)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
target_include_directories(imgui SYSTEM PUBLIC ${KAVICS_IMGUI} ${PROJECT_SOURCE_DIR}/cmake/config)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="imgui_config.h")

if(EMSCRIPTEN)
  # SDL's own CMake spends minutes on feature probes and links drivers that Kavics never uses.
  kavics_fetch(KAVICS_SDL libsdl2 trixie 2.32.4 https://github.com/libsdl-org/SDL.git release-2.32.4)
  set(sdl_folders . atomic cpuinfo events file libm loadso/dummy render stdlib thread thread/generic timer
    timer/unix video video/emscripten)
  list(TRANSFORM sdl_folders REPLACE "(.+)" "${KAVICS_SDL}/src/\\1/*.c")
  file(GLOB sdl_sources ${sdl_folders})
  add_library(sdl STATIC ${sdl_sources})
  target_include_directories(sdl SYSTEM PUBLIC ${KAVICS_SDL}/include)
  target_compile_options(sdl PRIVATE -w -include ${PROJECT_SOURCE_DIR}/cmake/config/sdl_config.h)
else()
  # It fills the vertices of every screen that a test lays out, and is not what the sanitisers are to check.
  target_compile_options(imgui PRIVATE -O1 -fno-sanitize=all)
  find_package(GTest 1.12 QUIET)
  if(NOT GTest_FOUND)
    kavics_fetch(KAVICS_GTEST googletest trixie 1.16.0 https://github.com/google/googletest.git v1.16.0)
    set(INSTALL_GTEST OFF)
    add_subdirectory(${KAVICS_GTEST} googletest EXCLUDE_FROM_ALL)
  endif()
endif()
