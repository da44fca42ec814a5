#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "games/triangle/model/folding.h"
#include "games/triangle/model/sheets.h"
#include "games/triangle/view/figure.h"
#include "support/tasks.h"

namespace kavics::triangle {
namespace {

using test::mark_of;
using test::Player;
using test::Posed;
using Lengths = std::array<double, 3>;

constexpr double kTie = 1e-9;

// Lays the sheet out, cuts it along the line that halves the angle, and measures the two parts.
double measured_share(const Lengths& sides, int fold) {
  const double x = sides[next(fold)];
  const double y = sides[previous(fold)];
  const double angle = std::acos((x * x + y * y - sides[fold] * sides[fold]) / (2 * x * y));
  const double tip_x = y * std::cos(angle);
  const double tip_y = y * std::sin(angle);
  const double slope = std::tan(angle / 2);
  // How far from (x, 0) towards the tip the cut meets that side.
  const double along = slope * x / (tip_y - slope * (tip_x - x));
  return std::max(along, 1 - along);
}

double measured_least(const Lengths& sides) {
  return std::min({measured_share(sides, 0), measured_share(sides, 1), measured_share(sides, 2)});
}

template <class Visit>
void for_whole_sheets(int longest_side, Visit visit) {
  for (int a = 1; a <= longest_side; ++a) {
    for (int b = 1; b <= longest_side; ++b) {
      for (int c = std::abs(a - b) + 1; c < a + b && c <= longest_side; ++c)
        visit(concat({a, "-", b, "-", c}), Lengths{1. * a, 1. * b, 1. * c});
    }
  }
}

TEST(TriangleTasks, EveryFoldThatLeavesLeastIsRight) {
  for_whole_sheets(6, [](const std::string& text, const Lengths& sides) {
    for (int fold = 0; fold < 3; ++fold) {
      EXPECT_EQ(mark_of("#/triangle/task?kind=fold&sheets=1&sides=" + text, kSideNames[fold]),
                measured_share(sides, fold) < measured_least(sides) + kTie ? "right" : "wrong")
          << text;
    }
  });
}

TEST(TriangleTasks, AStopOnTheRailWinsWhenItsMeasuredFoldIsNearTheBest) {
  for (const std::string_view folds : {"a", "c", "bc", "abc"}) {
    for (const bool wants_more : {true, false}) {
      const auto merit = [&](int stop) {
        const Lengths sides{std::hypot(40 - stop, 9), std::hypot(stop - 16, 9), 24};
        double least = 1;
        for (const char fold : folds) least = std::min(least, measured_share(sides, fold - 'a'));
        return wants_more ? least : -least;
      };
      double best = -1;
      for (int stop = 10; stop <= 30; ++stop) best = std::max(best, merit(stop));
      const std::string link = concat({"#/triangle/task?kind=pull&rise=9&left=10&right=30&folds=", folds,
                                       "&want=", wants_more ? "most" : "least"});
      for (int stop = 10; stop <= 30; ++stop)
        EXPECT_EQ(mark_of(link, concat({stop})), merit(stop) > best - 0.006 ? "right" : "wrong")
            << link << " " << stop;
    }
  }
}

TEST(TriangleTasks, TheCornerOnTheRailFollowsAFingerAndTheArrowKeys) {
  Player player("#/triangle/task?kind=pull&folds=c&want=least&left=16&right=36");
  const Rect rail = player.node("triangle/rail").rect;
  player.drag(rail.at(0.05f, 0.5f), rail.centre());
  EXPECT_EQ(player.field("draft"), "26");
  player.tap("triangle/go");
  EXPECT_TRUE(player.reports(R"("solved":false,"tries":1)"));
  player.tap("task/again");
  player.focus("triangle/rail");
  for (int step = 0; step < 2; ++step) player.press("ArrowRight");
  player.tap("triangle/go");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

TEST(TriangleTasks, SheetsAreOfTheirSortAndHaveOneBestFold) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    const int index = static_cast<int>(seed % 3);
    for (const Sort sort : {Sort::twins, Sort::plain, Sort::tricky}) {
      const Sides sheet = sheet_to_fold(sort, seed, index);
      const Lengths sides{1. * sheet[0], 1. * sheet[1], 1. * sheet[2]};
      const auto difference = [&](int fold) { return std::abs(sides[next(fold)] - sides[previous(fold)]); };
      const int best = best_fold(sheet);
      EXPECT_GT(std::min(measured_share(sides, next(best)), measured_share(sides, previous(best))),
                measured_share(sides, best) + 0.005);
      EXPECT_EQ(difference(best) == 0, sort == Sort::twins);
      EXPECT_EQ(difference(best) < std::min(difference(next(best)), difference(previous(best))),
                sort != Sort::tricky || index == 1);
    }
  }
}

TEST(TriangleTasks, AWrongFoldBeginsTheRowAgainOnAnotherSheet) {
  Player player("#/triangle/task?kind=fold&sides=5-5-8&seed=1&lang=en");
  player.tap("triangle/fold-c");
  EXPECT_TRUE(player.shows("1 of 3"));
  player.wait(2000);
  const std::string sheet = player.node("stage").label;
  player.tap(Posed(player.app().link()).task().solution().front() == "a" ? "triangle/fold-b"
                                                                         : "triangle/fold-a");
  EXPECT_TRUE(player.shows("0 of 3"));
  EXPECT_TRUE(player.shows("would have left only"));
  player.tap("task/again");
  EXPECT_NE(player.node("stage").label, sheet);
}

TEST(TriangleTasks, AfterAWrongFoldTheOneWithTheStarCanBeTapped) {
  Player player("#/triangle/task?kind=fold&sides=5-5-8&sheets=1&bare=1&seed=1");
  player.tap("triangle/fold-a");
  player.wait(2000);
  player.tap("triangle/better");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

TEST(TriangleTasks, ASheetIsRightExactlyWhenItKeepsTheShare) {
  for (const auto& [text, goal] : {std::pair{"0.55", 0.55}, {"0.6", 0.6}}) {
    const std::string link = concat({"#/triangle/task?kind=keep&share=", text});
    for_whole_sheets(9, [&link, least = goal - kTie](const std::string& action, const Lengths& sides) {
      EXPECT_EQ(mark_of(link, action), measured_least(sides) > least ? "right" : "wrong") << action;
    });
  }
  for (int goal = 501; goal <= kHighestGoal; ++goal) {
    const Sides sheet =
        *read_sides(Posed(concat({"#/triangle/task?kind=keep&share=0.", goal})).task().solution().front());
    EXPECT_GT(measured_least({1. * sheet[0], 1. * sheet[1], 1. * sheet[2]}), goal / 1000.0 - kTie);
  }
  EXPECT_EQ(mark_of("#/triangle/task?kind=keep&share=0.615", "5929-9471-15129"), "right");
  EXPECT_EQ(mark_of("#/triangle/task?kind=keep&share=0.615", "5929-9471-15128,999999999"), "wrong");
  EXPECT_EQ(mark_of("#/triangle/task?kind=keep", "1-2-3"), "refused");
}

TEST(TriangleTasks, OnlyTheSideThatBalancesTheFoldsIsRight) {
  const std::pair<const char*, Lengths> cases[] = {
      {"16-x-36", {16, 0, 36}}, {"25-35-x", {25, 35, 0}}, {"x-6-9", {0, 6, 9}}};
  for (auto [text, sides] : cases) {
    double& missing = *std::ranges::find(sides, 0);
    for (int length = 1; length < 65; ++length) {
      missing = length;
      const bool is_sheet = sides[0] < sides[1] && sides[1] < sides[2] && sides[0] + sides[1] > sides[2];
      EXPECT_EQ(mark_of(concat({"#/triangle/task?kind=balance&sides=", text}), concat({length})),
                !is_sheet                                                              ? "refused"
                : std::abs(measured_share(sides, 0) - measured_share(sides, 2)) < kTie ? "right"
                                                                                       : "wrong")
          << text << " " << length;
    }
  }
}

TEST(TriangleTasks, TheLongestMiddleSideIsJustUnderTheGoldenRatio) {
  for (int a = 5; a <= 100; ++a) {
    const int b = static_cast<int>(a * (1 + std::sqrt(5.0)) / 2);
    Posed posed(concat({"#/triangle/task?kind=stretch&a=", a}));
    EXPECT_EQ(posed.take(concat({b - 1})), "wrong");
    EXPECT_EQ(posed.take(concat({b + 1})), "wrong");
    EXPECT_EQ(posed.take(concat({b})), "right");
  }
}

TEST(TriangleSentences, SharesAreWrittenInTheirTrueOrderAndStandingsAreTrue) {
  Player player("#/triangle/play?lang=en");
  Random random(2);
  std::set<Standing> standings;
  for (int round = 0; round < 600; ++round) {
    // Near sheets whose folds tie, where rounding hides most.
    Sides sides = fibonacci_sheet(round % 6 + 1);
    sides[round % 5 % 3] -= random.below(1000) * static_cast<Length>(std::pow(10, random.below(5) + 2));
    if (sides[0] + sides[1] <= sides[2]) continue;
    const auto written = [&](int fold) { return std::stod(share_text(player.app().ui(), sides, fold)); };
    for (int fold = 0; fold < 3; ++fold) {
      const double share = kept(sides, fold);
      EXPECT_EQ(written(fold) < written(next(fold)), share < kept(sides, next(fold))) << write_sides(sides);
      EXPECT_EQ(written(fold) < 0.6, share < 0.6) << write_sides(sides);
      const Standing standing = Folding{sides, true, fold}.standing();
      standings.insert(standing);
      EXPECT_EQ(standing, share > std::min(kept(sides, next(fold)), kept(sides, previous(fold)))
                              ? Standing::could_be_less
                          : share < 0.6   ? Standing::short_of_goal
                          : share < 0.618 ? Standing::go_further
                                          : Standing::go_closer);
    }
  }
  EXPECT_EQ(standings.size(), 4u);

  player.open("#/triangle/play?sides=4-6-9.001&you=second&moves=a");
  EXPECT_TRUE(player.shows("leaves 0.60003. Side c would have left only 0.60000."));
}

TEST(TrianglePlay, TheBestSheetCanBeSeenOnAPhoneAndLeavesTheGameAlone) {
  Player player("#/triangle/play?lang=en", {390, 844});
  EXPECT_EQ(player.find("best"), nullptr);
  player.play("25-40-64");
  player.open("#/triangle/play?sides=3-4-5");
  player.tap("best");
  EXPECT_TRUE(player.shows("Sides 25, 40, 64 keep 0.615."));
  player.tap("triangle/go");
  EXPECT_EQ(player.node("triangle/side-a").value, "3");
}

}  // namespace
}  // namespace kavics::triangle
