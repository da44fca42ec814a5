#include "app/modules.h"

#include <gtest/gtest.h>

namespace kavics::test {
namespace {

using Names = std::vector<std::string>;

Link link_to(std::string_view address) { return *Link::parse(address); }

TEST(Modules, ALinkNeedsThatOfItsView) {
  EXPECT_EQ(module_of(link_to("#/coins")), "engine/coins");
  EXPECT_EQ(module_of(link_to("#/queen/path")), "engine/queen-course");
  EXPECT_EQ(module_of(link_to("#/queen/why?step=2")), "engine/queen-study");
  for (const auto* address : {"#/", "#/chess/play", "#/queen/nothing"})
    EXPECT_EQ(module_of(link_to(address)), "") << address;
}

TEST(Modules, AFailedDownloadIsAskedForAgainOnlyAfterItIsForgotten) {
  Host host;
  const Link link = link_to("#/race/why");
  EXPECT_EQ(fetch_module(host, link), Arrival::waiting);
  EXPECT_EQ(host.take_requests().size(), 1u);
  host.deliver("engine/race-study", "");
  EXPECT_EQ(fetch_module(host, link), Arrival::failed);
  EXPECT_TRUE(host.take_requests().empty());

  forget_failed_module(host, link);
  EXPECT_EQ(fetch_module(host, link), Arrival::waiting);
  EXPECT_EQ(host.take_requests().size(), 1u);
  host.deliver("engine/race-study", "linked");
  forget_failed_module(host, link);
  EXPECT_EQ(fetch_module(host, link), Arrival::linked);
}

}  // namespace
}  // namespace kavics::test
