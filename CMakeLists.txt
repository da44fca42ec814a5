cmake_minimum_required(VERSION 3.25)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
project(Kavics LANGUAGES C CXX)

include(cmake/Dependencies.cmake)
include(cmake/WebTools.cmake)
include(cmake/Precompile.cmake)
include(cmake/Tidy.cmake)

add_library(kavics_warnings INTERFACE)
# Designated initialisers leave fields out on purpose.
target_compile_options(kavics_warnings INTERFACE -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)

add_subdirectory(src)
if(EMSCRIPTEN)
  include(cmake/EmptyApp.cmake)
  include(cmake/Site.cmake)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
