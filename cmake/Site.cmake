# Links the engine for the browser and packs it, with the page, into the site.
file(GLOB browser_sources CONFIGURE_DEPENDS src/platform/*.cpp src/gfx/gl/*.cpp)
add_executable(engine ${browser_sources})
target_link_libraries(engine PRIVATE kavics_app sdl kavics_warnings)
# src/platform/left_out.cpp has a stand-in for each of these, and says why.
file(STRINGS src/platform/left_out.cpp left_out REGEX "__wrap_")
list(TRANSFORM left_out REPLACE ".*__wrap_([A-Za-z0-9_]+).*" "-Wl,--wrap=\\1")
list(FILTER left_out INCLUDE REGEX "^-Wl")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/platform/left_out.cpp)
# For Safari 15.0 Emscripten would use bulk memory, which MDN lists only from 15.1.
set(engine_settings --no-entry --emit-symbol-map -Wno-experimental
  -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=256KB -sMIN_SAFARI_VERSION=140100
  -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_TRACK_ERRORS=0 -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,onAbort
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8)

# In two steps, because cutting the engine up needs its functions' names from before the optimiser merges some.
# Strings that the linker has not merged stay beside those of their own module.
target_link_options(engine PRIVATE --oformat=bare -Wl,--emit-relocs -Wl,-O0 ${left_out} ${engine_settings})
if(CMAKE_CXX_FLAGS MATCHES -Oz)
  # A link with -Oz would take a C library that copies and compares memory a byte at a time.
  target_link_options(engine PRIVATE -Os)
endif()
set_target_properties(engine PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)
separate_arguments(engine_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
add_custom_command(OUTPUT engine.wasm engine.js
  COMMAND ${web}/node_modules/.bin/tsx ${web}/build/strip-relocations.ts linked.wasm plain.wasm
  COMMAND ${CMAKE_CXX_COMPILER} --post-link ${engine_flags} ${engine_settings} plain.wasm -o engine.js
  DEPENDS engine
  COMMENT "Optimising the engine" VERBATIM)

execute_process(COMMAND ${KAVICS_EMSCRIPTEN}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
# For tests/browser/floor.spec.ts.
file(WRITE ${PROJECT_BINARY_DIR}/binaryen.txt ${binaryen})
execute_process(COMMAND ${KAVICS_EMSCRIPTEN}/em-config LLVM_ROOT
  OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT modules/first.wasm
  COMMAND ${web}/node_modules/.bin/tsx ${web}/build/split-engine.ts ${PROJECT_BINARY_DIR} ${binaryen}/bin ${llvm}/llvm-nm
  DEPENDS ${PROJECT_BINARY_DIR}/engine.wasm web/build/split-engine.ts web/build/modules.ts web/build/origins.ts
    web/build/references.ts web/build/wasm-file.ts
  COMMENT "Cutting the engine into its modules" VERBATIM)

configure_file(${KAVICS_IMGUI}/LICENSE.txt licences/Dear-ImGui COPYONLY)
configure_file(${KAVICS_SDL}/LICENSE.txt licences/SDL COPYONLY)
configure_file(${KAVICS_EMSCRIPTEN}/LICENSE licences/Emscripten COPYONLY)

set(KAVICS_OUTPUT ${PROJECT_SOURCE_DIR}/build CACHE PATH "The folder that gets site/, the zip and the single file")
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS web/src/* web/build/* docs/articles/*)
add_custom_command(OUTPUT ${KAVICS_OUTPUT}/site/index.html ${KAVICS_OUTPUT}/kavics.html ${KAVICS_OUTPUT}/kavics-site.zip
  COMMAND ${npm_run} site ${PROJECT_BINARY_DIR} ${KAVICS_OUTPUT}
  DEPENDS ${PROJECT_BINARY_DIR}/modules/first.wasm docs/credits.md ${font_folder}/regular.ttf ${page_files} ${locale_files}
  COMMENT "Packing the site" VERBATIM)
add_custom_target(site ALL DEPENDS ${KAVICS_OUTPUT}/site/index.html)
add_dependencies(site fonts)

kavics_tidy_target(SOURCES ${browser_sources} ${PROJECT_SOURCE_DIR}/tests/bench/empty_app.cpp
  FLAGS -isystem ${KAVICS_SDL}/include -DSDL_DISABLE_ANALYZE_MACROS -idirafter ${EMSCRIPTEN_SYSROOT}/include)
