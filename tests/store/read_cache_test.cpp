#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

struct CachedReads : testing::Test {
  CachedReads() {
    here.attach(device);
    elsewhere.attach(device);
    here.cache_reads(true);
  }

  Device device;
  Store here;
  Store elsewhere;
};

TEST_F(CachedReads, LastUntilTheyAreForgotten) {
  EXPECT_EQ(here.read("lessons/a"), "");
  EXPECT_TRUE(here.list("lessons/").empty());
  elsewhere.write("lessons/a", "new");
  device.reads = 0;
  EXPECT_EQ(here.read("lessons/a"), "");
  EXPECT_TRUE(here.list("lessons/").empty());
  EXPECT_EQ(device.reads, 0);

  here.forget_reads();
  EXPECT_EQ(here.read("lessons/a"), "new");
  EXPECT_EQ(here.list("lessons/").size(), 1u);
}

TEST_F(CachedReads, FollowThisTabsOwnWrites) {
  EXPECT_TRUE(here.list("lessons/").empty());
  here.write("lessons/a", "one");
  EXPECT_EQ(here.list("lessons/").size(), 1u);
  here.write("lessons/a", "two");
  EXPECT_EQ(here.read("lessons/a"), "two");
  device.is_full = true;
  here.write("lessons/a", "three");
  EXPECT_EQ(here.read("lessons/a"), "two");
}

TEST_F(CachedReads, NeverHideAnotherTabsWorkFromAWrite) {
  EXPECT_EQ(here.read("work/p/path/queen"), "");
  elsewhere.write("work/p/path/queen", "1");
  here.write("work/p/path/queen", "2");
  EXPECT_EQ(elsewhere.read("work/p/path/queen"), "1\n2");
}

}  // namespace
}  // namespace kavics::test
