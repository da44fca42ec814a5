// Nothing that was made in Explore is lost to another setting, another tool or a reload.
#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

void reload(Player& player) {
  const std::string shown = player.text();
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_EQ(player.text(), shown);
}

TEST(Explore, EachNumberOfCoinsKeepsItsPlan) {
  Player player("#/coins/explore?plan=0101.0011");
  player.activate("setup/n/more");
  EXPECT_TRUE(player.shows("Flips: 0"));
  player.activate("coins/corner/0");
  player.activate("plan/add");
  reload(player);
  player.activate("setup/n/less");
  EXPECT_EQ(player.field("plan"), "0101.0011");
  player.activate("tool/holdout");
  player.activate("holdout/n/3");
  EXPECT_EQ(player.field("plan"), "");
  player.activate("holdout/n/5");
  EXPECT_EQ(player.field("plan"), "10000");
}

TEST(Explore, RemovedFlipsComeBackInOrder) {
  Player player("#/coins/explore?plan=0101.0011.0001");
  for (const char* id : {"plan/remove", "plan/clear", "setup/n/more"}) player.activate(id);
  reload(player);
  player.activate("setup/n/less");
  EXPECT_EQ(player.field("plan"), "");
  player.activate("plan/restore");
  EXPECT_EQ(player.field("plan"), "0101.0011.0001");
}

TEST(Explore, TheFullestPlansStillFitInALink) {
  Player player("#/coins/explore?n=7&others=" + join(std::vector<std::string>(999, "00000001"), "."));
  for (int flips = 0; flips < 3; ++flips) {
    player.activate("coins/corner/0");
    player.activate("plan/add");
  }
  EXPECT_EQ(player.field("plan"), "1000000");
  EXPECT_EQ(player.open(player.app().link()), "");
}

TEST(Explore, FibonacciKeepsItsBlocksAndItsGame) {
  Player player("#/fibonacci/explore?pile=50");
  for (const char* id : {"block/34", "block/3"}) player.activate(id);
  reload(player);
  for (const char* id : {"tool/watch", "take/best", "take/best"}) player.activate(id);
  const std::string played = player.text();
  player.type("pile", "7");
  reload(player);
  player.type("pile", "50");
  EXPECT_EQ(player.text(), played);
}

TEST(Explore, TheRaceKeepsItsRungs) {
  Player player("#/race/explore?target=1000");
  player.activate("ladder/all");
  reload(player);
}

TEST(Explore, TheTricksOwnNumbersOutlastDealsAndOtherTools) {
  Player player("#/trick/explore?tool=big&numbers=1-2-3-4-5");
  for (const char* id : {"trick/deal", "trick/deal", "tool/limit"}) player.activate(id);
  reload(player);
  for (const char* id : {"tool/big", "undo"}) player.activate(id);
  EXPECT_EQ(player.field("numbers"), "1-2-3-4-5");
}

TEST(Explore, BadWorkInALinkIsNamed) {
  Player player;
  for (const std::string_view link :
       {"coins/explore?others=012", "coins/explore?removed=012", "fibonacci/explore?blocks=012",
        "fibonacci/explore?watched=9-012", "trick/explore?own=012"}) {
    EXPECT_NE(player.open(concat({"#/", link})).find("012"), std::string::npos) << link;
  }
}

}  // namespace
}  // namespace kavics::test
