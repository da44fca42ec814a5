#include <gtest/gtest.h>

#include "pieces.h"
#include "support/tasks.h"

namespace kavics::queen {
namespace {

TEST(QueenBackwards, ARockIsRightExactlyWhereBruteForceMakesTheSquareWinning) {
  struct Case {
    const char* steps;
    Square from;
  };
  for (const auto& [steps, from] : {Case{"1-0r.0-1r.1-1r", {6, 4}}, Case{"1-2.2-1", {6, 4}}}) {
    for (int index = 0; index < 49; ++index) {
      const Square rock{index % 7, index / 7};
      const Movement open(*read_steps(steps));
      const bool works = pieces::Tried(Movement(open.steps(), {rock}), Last::wins, 7).is_winning(from);
      test::Posed posed(concat({"#/queen/task?kind=rock&steps=", steps, "&from=", QueenRules::write(from)}));
      EXPECT_EQ(posed.take(QueenRules::write(rock)), rock == from || open.is_goal(rock) ? "refused"
                                                     : works                            ? "right"
                                                                                        : "wrong")
          << steps << " " << index;
    }
  }
}

TEST(QueenBackwards, ARockAsideMayNotBeInHerReach) {
  EXPECT_EQ(test::Posed("#/queen/task?kind=rock&from=4-1").take("3-1"), "right");
  EXPECT_EQ(test::Posed("#/queen/task?kind=rock&from=4-1&aside=1").take("3-1"), "refused");
  EXPECT_EQ(test::Posed("#/queen/task?kind=rock&from=4-1&aside=1").take("1-0"), "right");
}

TEST(QueenBackwards, AnyPieceWithTheSameMapCounts) {
  const auto mark = [](const char* action) {
    return test::Posed("#/queen/task?kind=piece&map=1-0.0-1").take(action);
  };
  EXPECT_EQ(mark("0-1_1-0"), "right");
  // A step of odd length always changes the colour of a chequered map.
  EXPECT_EQ(mark("0-1_1-0_1-2_3-0"), "right");
  EXPECT_EQ(mark("0-1_1-0_1-1"), "wrong");
  EXPECT_EQ(mark("0-1_1-0_5-0"), "refused");
}

TEST(QueenBackwards, ThePadBuildsTheAnswerAndAWrongOneIsShownWhereItFails) {
  test::Player player("#/queen/task?kind=piece&map=1-2.2-1");
  for (const char* id : {"pad/1-2", "task/check"}) player.tap(id);
  EXPECT_TRUE(player.shows("(2, 1) should be no trap"));
  player.tap("pad/2-1");
  ASSERT_EQ(player.open(player.app().link()), "");
  player.tap("task/check");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

}  // namespace
}  // namespace kavics::queen
