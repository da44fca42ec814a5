# What the benchmark compares start-up with: the same libraries and flags, and none of Kavics.
file(GLOB empty_sdl ${KAVICS_SDL}/src/joystick/*.c ${KAVICS_SDL}/src/joystick/dummy/*.c ${KAVICS_SDL}/src/misc/*.c
  ${KAVICS_SDL}/src/misc/emscripten/*.c ${KAVICS_SDL}/src/video/yuv2rgb/*.c)
set_source_files_properties(${empty_sdl} PROPERTIES
  COMPILE_OPTIONS "-w;-include;${PROJECT_SOURCE_DIR}/cmake/config/sdl_config.h")
set(empty_imgui imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_sdl2 backends/imgui_impl_opengl3)
list(TRANSFORM empty_imgui REPLACE "(.+)" "${KAVICS_IMGUI}/\\1.cpp")

add_executable(empty_app EXCLUDE_FROM_ALL tests/bench/empty_app.cpp ${empty_imgui} ${empty_sdl})
target_include_directories(empty_app SYSTEM PRIVATE ${KAVICS_IMGUI})
target_compile_definitions(empty_app PRIVATE IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS)
target_link_libraries(empty_app PRIVATE sdl)
target_link_options(empty_app PRIVATE -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0)
