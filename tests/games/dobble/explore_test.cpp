#include <gtest/gtest.h>

#include "games/dobble/model/puzzles.h"
#include "support/player.h"
#include "support/soundness.h"

namespace kavics::dobble {
namespace {

using test::Player;

void tap_symbols(Player& player, const Card& symbols) {
  for (const int symbol : symbols) player.tap(concat({"symbol/", symbol}));
}

TEST(DobbleExplore, TwoCardsGiveASymbolAndTwoSymbolsACard) {
  for (const char* topic : {"fano", "grid"}) {
    Player player(concat({"#/dobble/explore?symbols=3&topic=", topic}));
    // They are 1 4 5 and 3 5 6.
    player.tap("card/1");
    player.tap("card/6");
    EXPECT_TRUE(player.shows("Cards 2 and 7 meet in one symbol: bell."));
    EXPECT_TRUE(player.node("card/6").label.starts_with("Card 7:"));
    tap_symbols(player, {2, 7});
    EXPECT_TRUE(player.shows("Only card 5 has both: ladybird and snail."));
  }
}

TEST(DobbleExplore, ItOpensOnTwoLinesAndALinkKeepsNone) {
  Player player("#/dobble/explore");
  player.tap("tool/fano");
  EXPECT_EQ(player.field("topic"), "fano");
  EXPECT_TRUE(player.shows("Cards 5 and 6 meet"));
  player.tap("card/4");
  player.tap("card/5");
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_FALSE(player.node("card/4").on || player.node("card/5").on);
}

TEST(DobbleExplore, TheFormulaDoesNotLeaveItsFlawedSizeToTheGrid) {
  Player player("#/dobble/explore");
  player.tap("tool/formula");
  EXPECT_EQ(player.field("symbols"), "5");
  player.tap("tool/grid");
  EXPECT_EQ(player.field("symbols"), "8");
}

TEST(DobbleExplore, TheFormulaIsFilledInAndItsBadPairsAreCounted) {
  Player player("#/dobble/explore?topic=formula");
  EXPECT_TRUE(player.shows("Mod 4: 32 bad pairs") && player.shows("The field of 4: 0 bad pairs"));
  EXPECT_TRUE(player.node("working").label.ends_with("(4 − 2)(3 − 2)) mod 4 + (5 + 1) + 4·(3 − 2) = 12"));
  EXPECT_TRUE(player.shows("cards 14 and 6: 2 by the formula, 1 in the field"));
  EXPECT_TRUE(player.shows("Card 14 has x = 14 − 1 = 13"));
  EXPECT_EQ(player.node("x").value + player.field("x"), "1413");
  player.activate("next-flaw");
  EXPECT_TRUE(player.shows("cards 15 and 6: 0 by the formula, 1 in the field"));
}

TEST(DobbleExplore, TheDeckOfSevenCanBeBuiltByHand) {
  Player player("#/dobble/explore?topic=build");
  tap_symbols(player, {1, 2, 4, 1, 2});
  EXPECT_TRUE(player.shows("Cards 1 and 2 share 2 symbols"));
  tap_symbols(player, {1, 3, 5, 3, 4, 6, 4, 5, 7, 5, 6, 1, 6, 7, 2, 7, 1});
  EXPECT_TRUE(player.shows("Pairs that share one symbol: 19 of 21"));
  tap_symbols(player, {3});
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_TRUE(player.shows(player.app().ui().say("dobble.task.finish.right", {{"pairs", 21}})));
}

TEST(DobbleExplore, EverySizeFromTwoToFiveCanBeBuiltOnAPhoneAndKeepsItsWork) {
  Player player("#/dobble/explore?topic=build", {390, 844});
  for (int size = 2; size <= 5; ++size) {
    player.activate(concat({"size/", size}));
    const Deck deck = size == 2 ? Deck{{1, 2}, {1, 3}, {2, 3}} : *full_deck(size);
    for (const Card& card : deck) tap_symbols(player, card);
    EXPECT_GE(player.node("card/0").rect.shorter(), 44) << size;
    EXPECT_GE(player.node("symbol/1").rect.shorter(), 44) << size;
  }
  for (const char* id : {"clear", "restore", "tool/grid"}) player.activate(id);
  ASSERT_EQ(player.open(player.app().link()), "");
  player.activate("tool/build");
  for (const auto& [size, pairs] : {std::pair{2, 3}, {3, 21}, {4, 78}, {5, 210}}) {
    player.activate(concat({"size/", size}));
    EXPECT_TRUE(player.shows(concat({"All ", pairs, " pairs"}))) << size;
  }
  EXPECT_EQ(faults_at_sizes(player, test::kUsualSizes), test::Faults());
}

TEST(DobbleExplore, TheFormulaRunsWithSideSixAndShowsItsClashes) {
  // Lines of slopes s and t, with starts a and b, cross in the columns where a + sx and b + tx agree mod 6.
  int clashes = 0;
  for (int one = 0; one < 36; ++one) {
    for (int other = 0; other < one; ++other) {
      int common = one / 6 == other / 6 ? 1 : 0;
      for (int x = 0; x < 6; ++x) common += (one + one / 6 * x) % 6 == (other + other / 6 * x) % 6 ? 1 : 0;
      clashes += common != 1 ? 1 : 0;
    }
  }
  Player player("#/dobble/explore?topic=grid");
  player.activate("size/7");
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_TRUE(player.shows(concat({"Mod 6: ", clashes, " bad pairs"})));
  EXPECT_TRUE(player.shows("no full deck has 7 symbols a card"));
  EXPECT_EQ(faults_at_sizes(player, test::kUsualSizes), test::Faults());
  player.activate("tool/grid");
  EXPECT_EQ(player.field("symbols"), "8");
}

TEST(DobbleExplore, TheMissingCardsCanBeFoundAndNoOthers) {
  const Deck present = Shortfall(4).present;
  Deck absent = *full_deck(8);
  for (const Card& card : present) std::erase(absent, card);
  ASSERT_EQ(absent.size(), 2U);

  Player player("#/dobble/explore?topic=missing&seed=4");
  tap_symbols(player, present[0]);
  const std::string solved = player.app().ui().say("dobble.task.missing.right", {{"size", 8}});
  player.activate("task/check");
  EXPECT_TRUE(player.shows("shares too much"));
  player.activate("clear");
  for (const Card& card : absent) {
    EXPECT_FALSE(player.shows(solved));
    tap_symbols(player, card);
    player.activate("task/check");
    ASSERT_EQ(player.open(player.app().link()), "");
  }
  EXPECT_TRUE(player.shows(solved));
}

TEST(DobbleExplore, EveryTopicFitsEveryScreen) {
  for (const char* topic : {"fano", "grid", "matrix", "formula", "build", "missing"}) {
    for (const Point size : {Point{768, 1024}, {390, 844}, {640, 480}, kLeastLandscape, kLeastPortrait}) {
      Player player(concat({"#/dobble/explore?lang=hu&symbols=10&lines=0.3&topic=", topic}), size);
      EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>()) << topic << " " << size.x;
      EXPECT_FALSE(player.app().ui().motion.next_wake()) << topic << " still waits for a card";
      for (const Point tiny : {Point{1, 1}, {40, 900}, {900, 40}}) player.resize(tiny);
    }
  }
}

TEST(DobbleWhy, CountsTo57) {
  Player player("#/dobble/why?shown=1&step=2");
  tap_symbols(player, {3, 11, 19});
  EXPECT_TRUE(player.shows("1 + 3 × 7 = 22"));
  tap_symbols(player, {27, 35, 43, 44});
  player.tap("branch/52");
  EXPECT_TRUE(player.shows("1 + 8 × 7 = 57"));
}

TEST(DobbleWhy, ParallelLinesGetTheSymbolOfTheirSlope) {
  Player player("#/dobble/why?shown=1&step=3");
  tap_symbols(player, {9, 16, 10, 17});
  EXPECT_TRUE(player.shows("parallel, and share nothing"));
  tap_symbols(player, {10, 16});
  EXPECT_TRUE(player.shows("cross exactly once: whale"));
  player.tap("why/next");
  player.tap("why/show");
  EXPECT_TRUE(player.shows("share the symbol of their slope: cheese"));
}

TEST(DobbleWhy, LinesGoWrongModuloFourButNeverInTheField) {
  Player player("#/dobble/why?shown=1&step=5");
  EXPECT_TRUE(player.shows("They meet in 2 places"));
  tap_symbols(player, {8});
  EXPECT_TRUE(player.shows("they never meet"));
  ASSERT_EQ(player.open("#/dobble/why?shown=1&step=6"), "");
  for (int slope = 1; slope <= 5; ++slope) {
    for (int symbol = 6; symbol <= 21; symbol += 3) {
      tap_symbols(player, {slope, symbol});
      EXPECT_FALSE(player.shows("two cards with"));
    }
  }
}

}  // namespace
}  // namespace kavics::dobble
