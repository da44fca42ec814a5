#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

TEST(Help, ThePatternsCountWhenShownAndCloseWithANewGame) {
  Player player("#/coins/play?n=4");
  player.activate("possible");
  player.activate("possible");
  EXPECT_EQ(player.field("hinted"), "1");
  player.activate("possible");
  player.activate("new-game");
  player.activate("setup/n/more");
  player.activate("setup/confirm");
  EXPECT_FALSE(player.reach("possible").on);
  EXPECT_EQ(player.field("hinted"), "");
}

TEST(Help, ARetryIsOneUndo) {
  Player player("#/queen/play?from=11-15&moves=6-10.6-9.6-8.3-5.3-4.1-2.1-1.0-0&opponent=perfect");
  player.activate("review-open");
  player.activate("review/confirm");
  EXPECT_EQ(player.field("undone"), "1");
  player.activate("redo");
  EXPECT_EQ(player.field("moves"), "6-10.6-9.6-8.3-5.3-4.1-2.1-1.0-0");
}

TEST(Help, HowCountsOnlyWhereItShowsAnAnswerThatCanStillBeCopied) {
  Player wrong("#/trick/play?you=assistant&hand=AC-7D-TH-JS-KS&moves=JS.AC.7D.TH");
  for (int step = 0; step < 4; ++step) wrong.activate("trick/how");
  wrong.open(wrong.app().link());
  wrong.activate("undo");
  for (const char* step : {"undo", "trick/card-TH", "trick/card-7D"}) wrong.activate(step);
  EXPECT_TRUE(wrong.reports(R"("winner":"first")"));
  EXPECT_EQ(wrong.field("hinted"), "1");
  wrong.activate("trick/how");
  EXPECT_EQ(wrong.field("hinted"), "1");
}

TEST(Help, AReplaysCountsAreSomeoneElsesAndAnotherStartHasNone) {
  Player player("#/queen/play?from=2-3&moves=2-2.0-0&hinted=4&undone=2&replay=1");
  EXPECT_EQ(player.node("replay-note").label, "Replay · hints: 4 · undos: 2");
  player.activate("new-game");
  player.activate("setup/confirm");
  EXPECT_EQ(player.field("hinted") + player.field("undone") + player.field("replay"), "");
  EXPECT_EQ(player.find("replay-note"), nullptr);

  for (const char* id : {"hint", "new-game", "setup/x/more", "setup/confirm"}) player.activate(id);
  EXPECT_EQ(player.field("hinted"), "");
}

TEST(Help, SteppingThroughAFinishedGameIsFreeButAnotherEndingIsNot) {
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

TEST(Help, ABrokenValueIsRefusedByName) {
  Player player;
  for (const std::string_view key : {"hinted", "undone", "replay", "preset"}) {
    EXPECT_NE(player.open(concat({"#/queen/play?", key, "=x"})).find(concat({key, "=x"})), std::string::npos);
  }
  EXPECT_NE(player.open("#/queen/play?from=3-4&ahead=9-9").find("9-9"), std::string::npos);
}

}  // namespace
}  // namespace kavics::test
