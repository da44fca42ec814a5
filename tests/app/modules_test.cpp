#include "app/modules.h"

#include <gtest/gtest.h>

namespace kavics::test {
namespace {

using Names = std::vector<std::string>;

Link link_to(std::string_view address) { return *Link::parse(address); }

TEST(Modules, AViewNeedsItsGamesModuleAndThoseThatItNames) {
  static constexpr std::string_view kOthers[] = {"coins", "race-course"};
  const View views[] = {{.name = "play"}, {.name = "make", .modules = kOthers}};
  const Game game{.id = "lesson", .views = views};
  EXPECT_EQ(modules_of(game, views[0]), Names{"engine/lesson"});
  EXPECT_EQ(modules_of(game, views[1]),
            (Names{"engine/lesson-course", "engine/coins", "engine/race-course"}));
}

TEST(Modules, ALinkNeedsThoseOfItsView) {
  EXPECT_EQ(modules_of(link_to("#/coins")), Names{"engine/coins"});
  EXPECT_EQ(modules_of(link_to("#/queen/why?step=2")), Names{"engine/queen-course"});
  for (const auto* address : {"#/", "#/chess/play", "#/queen/nothing"})
    EXPECT_EQ(modules_of(link_to(address)), Names{}) << address;
}

TEST(Modules, AFailedDownloadIsAskedForAgainOnlyAfterItIsForgotten) {
  Host host;
  const Link link = link_to("#/race/why");
  EXPECT_EQ(fetch_modules(host, link), Arrival::waiting);
  EXPECT_EQ(host.take_requests().size(), 1u);
  host.deliver("engine/race-course", "");
  EXPECT_EQ(fetch_modules(host, link), Arrival::failed);
  EXPECT_TRUE(host.take_requests().empty());

  forget_failed_modules(host, link);
  EXPECT_EQ(fetch_modules(host, link), Arrival::waiting);
  EXPECT_EQ(host.take_requests().size(), 1u);
  host.deliver("engine/race-course", "linked");
  forget_failed_modules(host, link);
  EXPECT_EQ(fetch_modules(host, link), Arrival::linked);
}

}  // namespace
}  // namespace kavics::test
