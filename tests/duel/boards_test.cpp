// What a finger meets on the boards of the heaps, Nim, the race and Fibonacci nim.
#include <gtest/gtest.h>

#include "games/split/model/rules.h"
#include "games/split/view/pieces.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

constexpr Point kNarrowPhone{390, 844};

std::string nim_rows(Player& player) {
  return player.node("nim/1").label + ", " + player.node("nim/2").label;
}

TEST(NimRows, KeepTheirOrderOnAReloadAndInTheGameThatTriesAMoveOut) {
  for (const char* start : {"play?heaps=4-4&opponent=human", "task?kind=move&heaps=4-4-9"}) {
    Player player(concat({"#/nim/", start}));
    player.tap("nim/2/3");
    EXPECT_EQ(nim_rows(player), "A heap of 4, A heap of 1");
    EXPECT_EQ(player.field("moves"), "4-3-2");
    Player reloaded(player.app().link());
    EXPECT_EQ(reloaded.node("nim/2").label, "A heap of 1") << start;
  }
  EXPECT_NE(Player().open("#/nim/play?heaps=4-4&moves=4-3-3").find("4-3-3"), std::string::npos);
}

TEST(HintedPebbles, StayChosenWhenTheyAreTapped) {
  Player player("#/fibonacci/play?pile=11");
  for (int step = 0; step < 3; ++step) player.tap("hint");
  for (const char* id : {"pile/3", "pile/1", "pile/2", "confirm"}) player.tap(id);
  EXPECT_EQ(player.field("moves"), "3");
}

TEST(SmallTargets, AreChosenFirstAndConfirmedSecond) {
  const char* const cases[][4] = {{"race/play?target=100&said=20", "race/34", "race/33", "33"},
                                  {"nim/play?heaps=20-19-18-17", "nim/1/2", "nim/2/5", "19-5"},
                                  {"split/play?heaps=5-5-5-5-5-5-5-5", "split/5/1", "split/5~3/3", "5-2"},
                                  {"fibonacci/play?pile=90", "pile/2", "pile/1", "1"}};
  for (const auto& [link, missed, meant, move] : cases) {
    Player player(concat({"#/", link, "&opponent=human"}), {390, 720});
    ASSERT_LT(player.node(meant).rect.shorter(), kTouchSize) << link;
    player.tap(missed);
    player.tap(meant);
    EXPECT_EQ(player.field("moves"), "") << link;
    player.tap("confirm");
    EXPECT_EQ(player.field("moves"), move);
  }
}

TEST(FirstLevels, AreWonByOneTouch) {
  for (const auto& [game, id] :
       {std::pair{"split", "split/3/2"}, {"nim", "nim/1/2"}, {"race", "race/7"}, {"fibonacci", "pile/3"}}) {
    Player player(concat({"#/", game, "/path?level=1&seed=1"}), kNarrowPhone);
    player.tap(id);
    EXPECT_TRUE(player.reports(R"("solved":true)")) << game;
  }
}

TEST(FirstLevels, AnswerATouchOnAPebbleOutOfReach) {
  Player player("#/fibonacci/path?level=11&seed=2", kNarrowPhone);
  const Rect furthest = player.node("pile/2").rect;
  for (const auto phase : {PointerEvent::Phase::down, PointerEvent::Phase::up})
    player.touch(phase, 0, furthest.centre() - Point{2 * furthest.w, 0});
  EXPECT_EQ(player.node("status/alert").label, "“4” cannot be taken now: take from 1 to 2.");
}

TEST(SplitPieces, PartWhereTheFingerWas) {
  Match<splitting::SplitRules> match({{6, 6}});
  match.replay({"6-2", "6-2"});
  const splitting::Pieces pieces(match, {{10}});
  EXPECT_EQ(pieces.gaps, (std::vector{10, 2}));
  std::vector<int> firsts;
  for (const splitting::Piece& piece : pieces.all) firsts.push_back(piece.first);
  EXPECT_EQ(firsts, (std::vector{6, 2, 10, 0}));
}

// Plain recursion, with nothing kept.
bool loses_by_trying(std::vector<int> heaps) {
  bool has_cut = false;
  for (int i = 0; i < count_of(heaps); ++i) {
    for (int part = 1; 2 * part < heaps[i]; ++part) {
      std::vector<int> next = heaps;
      next[i] -= part;
      next.push_back(part);
      if (loses_by_trying(next)) return false;
      has_cut = true;
    }
  }
  return has_cut;
}

TEST(SplitWhereTheLastCutLoses, AgreesWithTryingEveryCut) {
  for (int one = 1; one <= 8; ++one) {
    for (int other = one; one + other <= 15; ++other) {
      for (const std::vector<int>& heaps : {std::vector{one + other}, {one, other}, {one, other, 3}}) {
        const Match<splitting::SplitRules> match({heaps}, Last::loses);
        EXPECT_EQ(match.is_lost_at(0), loses_by_trying(heaps)) << join_numbers(heaps, "-");
      }
    }
  }
}

TEST(WhySteps, OpenWorkOnTheTaskThatTheyWereReleasedWith) {
  for (const char* link : {"#/split/why?step=3&moves=second", "#/split/why?step=3&part=2&moves=7-1.6-2",
                           "#/nim/why?step=1&moves=5-2", "#/race/why?step=3&moves=second.3",
                           "#/fibonacci/why?step=1&moves=2-3-5-8", "#/fibonacci/why?step=2&moves=34-13-3"}) {
    Player player;
    EXPECT_EQ(player.open(link), "");
    EXPECT_TRUE(player.app().link().starts_with(link)) << player.app().link();
  }
}

}  // namespace
}  // namespace kavics::test
