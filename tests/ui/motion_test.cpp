#include "ui/motion.h"

#include <gtest/gtest.h>

namespace kavics {
namespace {

TEST(Motion, StateIsKeptByIdAndTypeForAsLongAsItIsAskedFor) {
  Motion motion;
  motion.state("a", 1) += 10;
  EXPECT_EQ(motion.state("a", 2.5), 2.5);
  EXPECT_EQ(motion.state("b", 3), 3);
  motion.end();
  EXPECT_EQ(motion.state("a", 1), 11);
  motion.end();
  motion.end();
  EXPECT_EQ(motion.state("a", 1), 1);
}

}  // namespace
}  // namespace kavics
