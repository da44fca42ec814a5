function(kavics_test_program name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE kavics_app kavics_warnings)
  set_property(TARGET ${name} PROPERTY COMPILE_DEFINITIONS
    KAVICS_ROOT="${PROJECT_SOURCE_DIR}" KAVICS_FONTS="${font_folder}")
  add_dependencies(${name} fonts)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp fuzz/targets.cpp)
if(KAVICS_FUZZ)
  kavics_test_program(kavics_fuzz fuzz/fuzzer.cpp ${support_sources})
  target_link_options(kavics_fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
kavics_test_program(kavics_tests ${test_sources} ${support_sources})
target_link_libraries(kavics_tests PRIVATE GTest::gtest_main)
if(KAVICS_PRECOMPILE)
  target_precompile_headers(kavics_tests PRIVATE ${standard_headers} <gtest/gtest.h>)
endif()
set_target_properties(kavics_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS test_sources support_sources)
  kavics_folder_name(folder ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

# A sanitised process takes longer to start than most tests take to run, so each runs a share of them.
set(shards 8)
# Freed memory is watched for many passes even so, and the usual 256 MB of it would cost a quarter of the time.
set(asan_options malloc_context_size=0:quarantine_size_mb=16)
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME shard_${shard} COMMAND kavics_tests --gtest_brief)
  set_tests_properties(shard_${shard} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index};ASAN_OPTIONS=${asan_options}")
endforeach()
add_test(NAME pins COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/setup/pins_test.sh)

file(GLOB_RECURSE tidied_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.cpp *.cpp)
list(FILTER tidied_sources EXCLUDE REGEX "/src/(platform|gfx/gl)/|/tests/bench/empty_app")
kavics_tidy_target(SOURCES ${tidied_sources}
  FLAGS -I${CMAKE_CURRENT_SOURCE_DIR} "-DKAVICS_ROOT=\"\"" "-DKAVICS_FONTS=\"\""
    "$<$<BOOL:${KAVICS_GTEST}>:-isystem${KAVICS_GTEST}/googletest/include>")
