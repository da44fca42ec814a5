#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

TEST(QueenPlay, UndoAndRedoStepOverTheComputersMoves) {
  Player player("#/queen/play?from=20-30&opponent=perfect&seed=3");
  player.play("20-29");
  const std::string one_round = player.field("moves");
  ASSERT_EQ(player.play(player.legal_moves().front()), "");
  const std::string two_rounds = player.field("moves");
  player.tap("undo");
  EXPECT_EQ(player.field("moves"), one_round);
  player.tap("undo");
  EXPECT_EQ(player.field("moves"), "");
  EXPECT_TRUE(player.node("undo").disabled);
  player.tap("redo");
  player.tap("redo");
  EXPECT_EQ(player.field("moves"), two_rounds);
  EXPECT_FALSE(player.find("redo"));
}

TEST(QueenPlay, GoingSecondLetsTheComputerOpenAfterAPause) {
  Player player("#/queen/play?from=2-5&opponent=perfect");
  player.tap("go-second");
  EXPECT_EQ(player.field("moves"), "");
  player.wait(1000);
  EXPECT_EQ(player.field("moves"), "2-1");
}

TEST(QueenPlay, ASquareOutOfReachIsRefusedWithAReason) {
  Player player("#/queen/play?from=7-7&opponent=human");
  const Point beside = player.node("queen/5-5").rect.at(-0.5f, 0.5f);
  player.drag(beside, beside);
  EXPECT_EQ(player.field("moves"), "");
  EXPECT_NE(player.node("status/alert").label.find("cannot go there"), std::string::npos);
}

TEST(QueenPlay, TheHeapsPlayTheSameGame) {
  Player player("#/queen/play?from=5-8&opponent=human");
  player.tap("pebbles");
  player.tap("queen/right/2");
  player.tap("take");
  player.tap("queen/from/both");
  player.tap("queen/left/3");
  player.tap("take");
  EXPECT_EQ(player.field("moves"), "5-6.2-3");
  player.tap("pebbles");
  EXPECT_NE(player.node("stage").label.find("(2, 3)"), std::string::npos);
}

TEST(QueenPlay, ANewGameWaitsForAValidStartAndCancelLosesNothing) {
  Player player("#/queen/play?from=5-8&moves=5-6&opponent=human");
  player.tap("new-game");
  player.type("setup/x", "150");
  EXPECT_TRUE(player.shows("from 0 to 99"));
  EXPECT_TRUE(player.node("setup/confirm").disabled);
  player.press("Escape");
  EXPECT_EQ(player.field("moves"), "5-6");

  player.tap("new-game");
  player.type("setup/x", "99");
  player.tap("setup/y/more");
  player.tap("setup/confirm");
  EXPECT_EQ(player.field("from"), "99-9");
  EXPECT_EQ(player.field("moves"), "");
}

TEST(QueenPlay, EverySquareOfTheLargestBoardTakesATapAtItsCentre) {
  for (const char* move : {"98-99", "99-98", "98-98", "0-99", "99-0", "41-41"}) {
    Player player("#/queen/play?from=99-99&opponent=human", {390, 844});
    player.tap(concat({"queen/", move}));
    EXPECT_EQ(player.field("moves"), "");
    EXPECT_EQ(player.node("confirm").move, move);
    player.tap("confirm");
    EXPECT_EQ(player.field("moves"), move);
  }
}

void put_finger_on(Player& player, std::string_view id, Point by = {3, -2}) {
  const Point at = player.node(id).rect.centre() + by;
  player.drag(at, at);
}

TEST(QueenPlay, ASquareSmallerThanAFingerIsChosenAndThenConfirmed) {
  Player player("#/queen/task?kind=move&from=11-15", {390, 844});
  put_finger_on(player, "queen/10-15");
  put_finger_on(player, "queen/9-15");
  EXPECT_EQ(player.field("moves"), "");
  EXPECT_EQ(player.node("confirm").label, "Move to (9, 15)");
  EXPECT_GE(player.node("confirm").rect.shorter(), 44);
  put_finger_on(player, "confirm");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)"));
}

TEST(QueenPlay, ASecondTapConfirmsAndAKeyTheVeryCentreOrALargeSquareNeedsNone) {
  Player player("#/queen/play?from=15-15&opponent=human", {390, 844});
  for (const char* made : {"", "14-14"}) {
    put_finger_on(player, "queen/14-14");
    EXPECT_EQ(player.field("moves"), made);
  }
  player.activate("queen/13-13");
  put_finger_on(player, "queen/12-12", {0, 0});
  EXPECT_EQ(player.field("moves"), "14-14.13-13.12-12");

  Player large("#/queen/play?from=7-7&opponent=human");
  put_finger_on(large, "queen/6-6");
  EXPECT_EQ(large.field("moves"), "6-6");
}

TEST(QueenPlay, ANearMissAmongTinySquaresChoosesTheNearestInReach) {
  Player player("#/queen/play?from=99-99&opponent=human", {390, 844});
  put_finger_on(player, "queen/99-40", {-9, 0});
  EXPECT_EQ(player.node("confirm").label, "Move to (99, 40)");
}

}  // namespace
}  // namespace kavics::test
