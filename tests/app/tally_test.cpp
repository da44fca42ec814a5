#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

TEST(Tally, CountsHintsAndUndosInEveryGameThatHasThem) {
  const std::pair<std::string_view, std::string_view> games[] = {
      {"#/queen/play?from=11-15", "11-14"},
      {"#/race/play?target=100", "1"},
      {"#/split/play?heaps=20", "20-1"},
      {"#/fibonacci/play?pile=50", "1"},
      {"#/coins/play?opponent=perfect", "0001"},
      {"#/triangle/play?sides=4-6-9", "4-5-6"},
      {"#/trick/play?you=assistant&hand=AC-7D-TH-JS-KS", "7D"}};
  for (const auto& [link, move] : games) {
    SCOPED_TRACE(link);
    Player player(link);
    player.activate("undo");  // disabled, and so not counted
    player.tap("hint");
    player.activate("hint");
    ASSERT_EQ(player.play(move), "");
    player.tap("undo");
    player.wait(1000);
    Player reloaded(player.app().link());
    EXPECT_EQ(reloaded.field("hinted"), "2");
    EXPECT_EQ(reloaded.field("undone"), "1");
  }
}

TEST(Tally, CountsOtherHelpToo) {
  Player coins("#/coins/play?n=4");
  coins.activate("possible");
  coins.activate("possible");  // hiding is no help
  EXPECT_EQ(coins.field("hinted"), "1");

  Player queen("#/queen/play?from=2-3&opponent=perfect&moves=2-2.0-0");
  queen.activate("review-open");
  queen.activate("review/confirm");
  EXPECT_EQ(queen.field("undone"), "1");
  queen.activate("guess-open");
  queen.activate("guess/confirm");
  EXPECT_EQ(queen.field("hinted"), "1");
}

TEST(Tally, StartsAgainWithANewGame) {
  Player player("#/queen/play?from=2-3&moves=2-2.0-0&hinted=4&undone=2&replay=1");
  EXPECT_EQ(player.node("replay-note").label, "Replay · hints: 4 · undos: 2");
  player.activate("new-game");
  player.activate("setup/confirm");
  EXPECT_EQ(player.field("hinted") + player.field("undone") + player.field("replay"), "");
  EXPECT_EQ(player.find("replay-note"), nullptr);
}

TEST(Tally, SteppingThroughAFinishedGameIsFreeButAnotherEndingIsNot) {
  Player player("#/queen/play?from=2-3&opponent=perfect&moves=2-2.0-0&undone=1");
  player.activate("undo");
  player.activate("redo");
  EXPECT_EQ(player.field("undone"), "1");
  player.activate("undo");
  player.play("1-2");
  player.play("0-0");
  EXPECT_TRUE(player.reports(R"("winner":"first")"));
  EXPECT_EQ(player.field("undone"), "2");
}

TEST(Tally, RefusesABrokenValueByName) {
  Player player;
  for (const std::string_view key : {"hinted", "undone", "replay"}) {
    EXPECT_NE(player.open(concat({"#/queen/play?", key, "=x"})).find(concat({key, "=x"})), std::string::npos);
  }
}

}  // namespace
}  // namespace kavics::test
