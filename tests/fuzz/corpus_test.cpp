#include <gtest/gtest.h>

#include <filesystem>

#include "fuzz/targets.h"
#include "support/files.h"

namespace kavics::test {
namespace {

TEST(Fuzz, TheSeedsAndEveryFindPass) {
  int count = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(KAVICS_ROOT "/tests/fuzz/corpus")) {
    if (!file.is_regular_file()) continue;
    EXPECT_EQ(try_input(read_file(file.path())), "") << file.path();
    ++count;
  }
  EXPECT_GT(count, 20);
}

}  // namespace
}  // namespace kavics::test
