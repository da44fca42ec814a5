#include <gtest/gtest.h>

#include <set>

#include "support/player.h"

namespace kavics::test {
namespace {

constexpr const char* kSeven[] = {"0101", "0011", "0101", "0001", "0101", "0011", "0101"};
constexpr std::string_view kOver = R"("over":true,"winner":"first")";

TEST(CoinsPlay, ThePerfectTurnerGivesWayOnlyAtTheSeventhMove) {
  for (int seed = 0; seed < 5; ++seed) {
    Player player(concat({"#/coins/play?opponent=perfect&seed=", seed}));
    for (const char* flip : kSeven) {
      EXPECT_FALSE(player.reports(kOver));
      ASSERT_EQ(player.play(flip), "");
    }
    EXPECT_TRUE(player.reports(kOver));
  }
}

TEST(CoinsPlay, RealCoinsFallToThePlanAndSometimesEarly) {
  Player player;
  std::set<int> lengths;
  for (int seed = 0; seed < 40; ++seed) {
    player.open(concat({"#/coins/play?opponent=fair&seed=", seed}));
    int flips = 0;
    while (flips < 7 && !player.reports(kOver)) player.play(kSeven[flips++]);
    EXPECT_TRUE(player.reports(kOver));
    lengths.insert(flips);
  }
  EXPECT_EQ(lengths.size(), 7u);
}

TEST(CoinsPlay, TheTurnerLosesWithinSevenMoves) {
  Player player;
  Random random(4);
  for (int seed = 0; seed < 20; ++seed) {
    player.open(concat({"#/coins/play?you=turner&seed=", seed}));
    EXPECT_FALSE(player.reports(kOver));
    for (int turn = 0; turn < 6 && !player.reports(kOver); ++turn)
      player.play(concat({"t", random.below(4)}));
    EXPECT_TRUE(player.reports(kOver));
  }
}

// Two games that differ only in their secrets must look the same to the blindfolded player.
TEST(CoinsPlay, NothingOnTheBlindTurnDependsOnASecret) {
  std::set<std::string> screens;
  for (const char* secrets : {"seed=1&moves=1111.t1", "seed=1&moves=1111.t2", "seed=2&moves=1111.t0"}) {
    Player player(concat({"#/coins/play?opponent=human&", secrets}));
    EXPECT_TRUE(player.reports(R"("moves":["1111"])"));
    screens.insert(Mirror().take_changes(player.nodes(), 1));
  }
  EXPECT_EQ(screens.size(), 1u);
}

TEST(CoinsPlay, TwoPeopleHandOverBeforeTheCoinsShowAndAReloadKeepsTheTurns) {
  Player player("#/coins/play?opponent=human&seed=1");
  player.play("1111");
  EXPECT_FALSE(player.shows("tails"));
  player.tap("ready");
  const std::string before = player.node("coins/lying").label;
  player.tap("coins/turn/1");
  EXPECT_FALSE(player.shows("tails"));
  player.tap("ready");
  player.play("1111");
  player.tap("ready");
  const std::string after = player.node("coins/lying").label;
  EXPECT_NE(after, before);

  player.open(player.app().link());
  EXPECT_FALSE(player.shows("tails"));
  player.tap("ready");
  EXPECT_EQ(player.node("coins/lying").label, after);
}

TEST(CoinsPlay, GivingUpCanBeUndoneUntilTheCoinsHaveBeenSeen) {
  Player player("#/coins/play?opponent=fair&seed=1&moves=1111.1111");
  player.tap("give-up");
  EXPECT_TRUE(player.reports(R"("over":true,"winner":"second")"));
  EXPECT_TRUE(player.shows("Pebble wins"));
  EXPECT_FALSE(player.shows("tails"));
  player.tap("undo");
  EXPECT_TRUE(player.reports(R"("over":false)"));

  player.tap("redo");
  player.tap("watch");
  EXPECT_TRUE(player.shows("This is how the coins lay at the start."));
  player.wait(5000);
  EXPECT_TRUE(player.shows("Flip 2 does not win") || player.shows("The table"));
  player.open(player.app().link());
  EXPECT_TRUE(player.reports(R"("over":true,"winner":"second")"));
  EXPECT_TRUE(player.shows("tails"));
  EXPECT_TRUE(player.node("undo").disabled);
}

TEST(CoinsPlay, AWinShowsTheCoinsAndSoCannotBeUndone) {
  EXPECT_TRUE(Player("#/coins/play?n=2&moves=01").node("undo").disabled);
}

TEST(CoinsPlay, ATurnThatIsTakenBackIsNotSpeltOutInTheLink) {
  Player player("#/coins/play?opponent=human&seed=1&moves=1111.t3");
  const std::string before = player.app().link();
  player.activate("undo");
  EXPECT_EQ(player.app().link().find("t3"), std::string::npos);
  player.activate("redo");
  EXPECT_EQ(player.app().link(), before);
}

TEST(CoinsPlay, HintsLeadToASureWinFromAnywhere) {
  Player player("#/coins/play?opponent=perfect&goal=heads&moves=0001.0110");
  for (int flips = 0; flips < 15 && !player.reports(kOver); ++flips) {
    for (int step = 0; step < 3; ++step) player.tap("hint");
    player.tap("flip");
  }
  EXPECT_TRUE(player.reports(kOver));
}

TEST(CoinsPlay, ACancelledDragTurnsNothing) {
  Player player("#/coins/play?you=turner&start=0010");
  const Rect table = player.node("coins/lying").rect;
  player.touch(PointerEvent::Phase::down, 0, table.at(0.5f, 0.2f));
  player.touch(PointerEvent::Phase::move, 0, table.at(0.8f, 0.5f));
  player.touch(PointerEvent::Phase::cancel, 0, {});
  EXPECT_EQ(player.field("moves"), "0101");
}

TEST(CoinsPlay, PatternsShowOnRequestEvenOnTheSmallestScreens) {
  for (const Point size : {kLeastLandscape, kLeastPortrait}) {
    Player player("#/coins/play?opponent=perfect&moves=0101&lang=en", size);
    EXPECT_FALSE(player.shows("two neighbours"));
    player.tap("possible");
    EXPECT_TRUE(player.shows("one odd coin; two neighbours"));
  }
}

TEST(CoinsExplore, TheGoldWayForEightCoinsLeadsToTheWin) {
  Player player("#/coins/explore?tool=graph&n=8&lang=en");
  EXPECT_TRUE(player.shows("558 circles"));
  for (int flip = 0; flip < 127; ++flip) {
    ASSERT_FALSE(player.shows("the game is won")) << flip;
    player.activate("graph/next");
  }
  EXPECT_TRUE(player.shows("the game is won"));
}

TEST(CoinsWhy, FlipsOnOneHalfMendThePairsAndOnlyTheLastFlipOfAllEndsTheDoubt) {
  Player player("#/coins/why?step=7&shown=1&lang=en");
  EXPECT_TRUE(player.shows("2 opposite pairs differ"));
  player.tap("why/half/5");
  EXPECT_TRUE(player.shows("Every opposite pair matches"));
  player.tap("why/next");
  player.tap("why/show");
  const Rect track = player.node("why/flips/track").rect;
  player.drag(track.centre(), track.at(1, 0.5f));
  EXPECT_TRUE(player.shows("Nothing is left"));
  player.tap("why/flips/less");
  EXPECT_TRUE(player.shows("1 of 19"));
}

TEST(CoinsScreens, EveryStepHintAndEndingFitsTheSmallestScreens) {
  std::vector<std::string> links{"play?n=8&you=turner",
                                 "play?n=5",
                                 "play?goal=heads&opponent=perfect",
                                 "play?opponent=human&moves=1111",
                                 "play?opponent=human&moves=1111&end=gave-up",
                                 "play?n=2&you=turner",
                                 "play?n=2&moves=01"};
  for (int step = 1; step <= 8; ++step) links.push_back(concat({"why?shown=1&step=", step}));
  for (const Point size : {kLeastLandscape, kLeastPortrait}) {
    Player player("", size);
    for (const std::string_view language : kLanguages) {
      for (const std::string& link : links) {
        ASSERT_EQ(player.open(concat({"#/coins/", link, "&seed=1&lang=", language})), "");
        for (const char* id : {"", "hint", "hint", "hint", "ready", "watch"}) {
          if (player.find(id)) player.activate(id);
          EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>()) << player.app().link();
        }
      }
    }
  }
}

TEST(CoinsExplore, AFaultyPlanIsBeatenAndASureOneIsNot) {
  Player player("#/coins/explore?plan=0101.0011.0101.0001.0101.0011");
  player.activate("task/check");
  EXPECT_TRUE(player.shows(player.app().ui().say("coins.task.beaten")));
  player.wait(15000);
  EXPECT_TRUE(player.shows("Flip 6 does not win"));
  player.activate("task/again");
  player.tap("coins/corner/0");
  player.tap("coins/corner/2");
  player.tap("plan/add");
  player.activate("task/check");
  EXPECT_TRUE(player.shows(player.app().ui().say("coins.task.sure", {{"count", 7}})));
}

}  // namespace
}  // namespace kavics::test
