# One library a layer. Each may use only those it names; tests/conformance/layers_test.cpp checks the includes.
function(kavics_layer name)
  cmake_parse_arguments(LAYER "" "" "FOLDERS;USES" ${ARGN})
  list(TRANSFORM LAYER_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${LAYER_FOLDERS})
  add_library(kavics_${name} STATIC ${sources})
  target_include_directories(kavics_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM LAYER_USES PREPEND kavics_)
  target_link_libraries(kavics_${name} PUBLIC ${LAYER_USES} PRIVATE kavics_warnings)
  kavics_share_headers(kavics_${name})
  # The tests spend most of their time in these, and they are small enough to optimise.
  if(CMAKE_CXX_FLAGS MATCHES -Og AND name MATCHES "^(core|maths|impartial|store|text|gfx|ui|.*_model)$")
    target_compile_options(kavics_${name} PRIVATE -O2)
  endif()
endfunction()

kavics_layer(core FOLDERS core)
kavics_layer(maths FOLDERS maths USES core)
kavics_layer(impartial FOLDERS impartial USES maths)
kavics_layer(store FOLDERS store USES core)
kavics_layer(text FOLDERS text USES core)
kavics_layer(gfx FOLDERS gfx USES core)
kavics_layer(ui FOLDERS ui ui/widgets USES gfx text store)
kavics_layer(play FOLDERS play USES ui)
kavics_layer(course FOLDERS course USES play)
kavics_layer(duel FOLDERS duel duel/tasks USES course impartial)
target_link_libraries(kavics_gfx PUBLIC imgui)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
foreach(game IN LISTS games)
  kavics_layer(${game}_model FOLDERS games/${game}/model USES impartial)
  kavics_layer(${game} FOLDERS games/${game}/view games/${game}/course USES ${game}_model duel)
endforeach()
if(NOT CMAKE_CXX_FLAGS MATCHES -O0)
  # The loops that a pupil waits for.
  set_source_files_properties(games/split/model/grundy.cpp games/dobble/model/contacts.cpp
    games/queen/model/winning_map.cpp games/queen/model/values.cpp
    PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
endif()
kavics_layer(app FOLDERS app app/home app/lesson USES course ${games})

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
add_custom_command(OUTPUT shader_source.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=shader_source.cpp
    -P ${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake
  DEPENDS ${shaders} ${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake
  COMMENT "Embedding the shaders" VERBATIM)
target_sources(kavics_gfx PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shader_source.cpp)
