file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(kavics_tests ${test_sources})
target_include_directories(kavics_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(kavics_tests PRIVATE KAVICS_ROOT="${PROJECT_SOURCE_DIR}" KAVICS_FONTS="${font_folder}")
target_link_libraries(kavics_tests PRIVATE kavics_app kavics_warnings GTest::gtest_main)
add_dependencies(kavics_tests fonts)

include(GoogleTest)
gtest_discover_tests(kavics_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(FILTER engine_sources EXCLUDE REGEX "/src/(platform|gfx/gl)/")
kavics_tidy_target(SOURCES ${engine_sources} ${test_sources}
  FLAGS -I${CMAKE_CURRENT_SOURCE_DIR} "-DKAVICS_ROOT=\"\"" "-DKAVICS_FONTS=\"\""
    "$<$<BOOL:${KAVICS_GTEST}>:-isystem${KAVICS_GTEST}/googletest/include>")
