// What the race's Why says, against a search.
#include <gtest/gtest.h>

#include "games/race/model/outlook.h"
#include "support/player.h"
#include "support/search.h"

namespace kavics::race {
namespace {

using test::Player;

// A position is the last number said. The largest replies come first, which keeps the search shallow.
test::Search<int> race_to(int target) {
  return test::Search<int>([target](int last) {
    std::vector<int> numbers;
    for (int next = std::min(std::max(3 * last, 1), target); next > last; --next) numbers.push_back(next);
    return numbers;
  });
}

bool second_wins_race(int target) { return race_to(target).is_lost(0); }

TEST(RaceWhy, EveryOutlookIsWhatASearchFinds) {
  for (int target = 2; target <= 130; ++target) {
    test::Search<int> search = race_to(target);
    for (int said = 1; said < target; ++said) {
      const auto [kind, rung] = outlook_after(said, target);
      SCOPED_TRACE(concat({said, " towards ", target}));
      const bool wins = kind == Outlook::Kind::trap || kind == Outlook::Kind::early;
      ASSERT_EQ(wins, search.is_lost(said));
      ASSERT_TRUE(rung > said && search.is_lost(rung));
      ASSERT_EQ(rung == target, kind == Outlook::Kind::trap || kind == Outlook::Kind::too_high);
      ASSERT_EQ(rung > 3 * said, wins);
      ASSERT_LE(rung, 3 * (said + 1));
    }
  }
}

TEST(RaceWhy, TheSliderCallsEveryWinningNumberWinning) {
  for (const auto& [step, goal] : {std::pair{1, 100}, {2, 33}}) {
    Player player(concat({"#/race/why?shown=1&step=", step}));
    while (!player.node("said/less").disabled) player.activate("said/less");
    test::Search<int> search = race_to(goal);
    for (int said = 1; said < goal; ++said) {
      EXPECT_EQ(player.shows(concat({"After ", said, " the other player"})), !search.is_lost(said)) << said;
      if (said + 1 < goal) player.activate("said/more");
    }
  }
}

TEST(RaceWhy, EachTargetIsGivenItsWinnerAndTheTargetsOnItsRung) {
  Player player("#/race/why?shown=1&step=5&part=3");
  const auto rung_of = [](int target) {
    test::Search<int> search = race_to(target);
    int rung = target - 1;
    while (rung > 0 && !search.is_lost(rung)) --rung;
    return rung;
  };
  while (!player.node("target/less").disabled) player.activate("target/less");
  for (int target = 1; target <= 363; ++target) {
    EXPECT_EQ(player.shows("Second can win."), second_wins_race(target)) << target;
    const int rung = rung_of(target);
    EXPECT_EQ(player.shows("The rung "), rung > 0) << target;
    if (rung > 0 && rung_of(target - 1) != rung) {
      EXPECT_TRUE(player.shows(concat({"The rung ", rung, " carries ", target, " to ", target + 2, "."})));
    }
    if (target < 363) player.activate("target/more");
  }
  EXPECT_TRUE(player.node("target/more").disabled);
}

TEST(RaceWhy, TheFormulaGivesTheBands) {
  for (int power = 3; power <= 81; power *= 3) {
    const int first = (power - 1) / 2;
    for (int i = 0; i < power; ++i) EXPECT_EQ(second_wins_race(first + i), i >= power / 3) << first + i;
  }
}

TEST(RaceWhy, TheLongLadderShowsOnlyOnceItIsAnswered) {
  Player player("#/race/why?step=4&part=2");
  EXPECT_FALSE(player.find("rung/3"));
  player.activate("why/option/2");
  const std::vector<std::string> rungs{"10,000", "3333", "1110", "369", "122", "40", "13", "4", "1"};
  for (int i = 0; i < count_of(rungs); ++i) EXPECT_EQ(player.node(concat({"rung/", i})).label, rungs[i]);
}

}  // namespace
}  // namespace kavics::race
