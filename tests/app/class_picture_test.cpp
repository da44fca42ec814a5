#include <gtest/gtest.h>

#include "app/lesson/ready.h"
#include "support/lessons.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

class ClassPictureOfAReadyLesson : public testing::TestWithParam<int> {};

TEST_P(ClassPictureOfAReadyLesson, HasCountsOnTheBoardOfEveryTask) {
  const lesson::Plan plan = plan_of(concat({"#/lesson/play?ready=", GetParam()}));
  for (int number = 1; number <= plan.count(); ++number) {
    if (plan.item(number).kind != lesson::Item::Kind::task) continue;
    const Posed posed(link_of(plan, number, "").text());
    const Link link{
        "lesson",
        "class",
        {{"task", posed.task().link().text()}, {"answers", posed.task().solution()[0]}, {"counts", "7"}}};
    Player player(link.text());
    EXPECT_TRUE(std::ranges::any_of(player.nodes(), [](const Node& node) {
      return node.id.starts_with("class/count/") && node.label.ends_with("7 pupils");
    })) << number;
    EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults()) << number;
  }
}

INSTANTIATE_TEST_SUITE_P(Lessons, ClassPictureOfAReadyLesson, testing::Range(1, lesson::kReadyLessons + 1));

TEST(ClassPictures, CountTheClassOnEachSquareThatItMarked) {
  const Link link{
      "lesson",
      "class",
      {{"task", "#/queen/task?kind=mark&upto=5"}, {"answers", "102-201.102-303"}, {"counts", "8.3"}}};
  Player player(link.text());
  EXPECT_TRUE(player.node("class/count/queen/1-2").label.ends_with("11 pupils"));
  EXPECT_TRUE(player.node("class/count/queen/3-3").label.ends_with(" 3 pupils"));
}

TEST(ClassPictures, ShowTheClassItsAnswersAndReplayTheSlip) {
  Link link{"lesson", "class"};
  link.set("task", "#/queen/task?kind=move&from=2-4&seed=1");
  Player player(link.text() + "&answers=2-3.2-1&counts=8.3&slip=2-3");
  EXPECT_TRUE(player.shows("(2, 3): 8 pupils"));
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.tap("class/slip");
  EXPECT_TRUE(player.reports(R"("moves":["2-3"])"));
  player.tap("class/counts");
  EXPECT_TRUE(player.reports(R"("moves":[])"));
  EXPECT_NE(player.open(link.text() + "&answers=9-9&counts=1"), "");
}

}  // namespace
}  // namespace kavics::test
