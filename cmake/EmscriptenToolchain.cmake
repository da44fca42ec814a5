# Finds or installs Emscripten, then hands over to its own toolchain file.
if(NOT KAVICS_EMSCRIPTEN)
  execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/setup/emscripten.sh"
    OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(KAVICS_EMSCRIPTEN "${found}" CACHE PATH "The folder that holds emcc")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KAVICS_EMSCRIPTEN)
include("${KAVICS_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
