#include "ui/motion.h"

#include <gtest/gtest.h>

namespace kavics {
namespace {

TEST(Motion, StateIsKeptByIdAndTypeForAsLongAsItIsAskedFor) {
  Motion motion;
  const auto next_pass = [&motion] {
    motion.end();
    motion.begin(0, false);
  };
  motion.state("a", 1) += 10;
  EXPECT_EQ(motion.state("a", 2.5), 2.5);
  EXPECT_EQ(motion.state("b", 3), 3);
  next_pass();
  EXPECT_EQ(motion.state("a", 1), 11);
  next_pass();
  next_pass();
  EXPECT_EQ(motion.state("a", 1), 1);
}

}  // namespace
}  // namespace kavics
