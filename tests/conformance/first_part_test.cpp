// What lets a child play the first part of a path without reading.
#include <gtest/gtest.h>
#include <imgui.h>

#include <regex>

#include "app/games.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

constexpr Point kPhoneSize{390, 844};
constexpr int kMostWords = 12;
// Of the six, one is Read aloud, which only a device with a voice has.
constexpr int kMostControls = 5;

std::vector<TaskCase> first_part_levels(bool only_chapter_ends) {
  std::vector<TaskCase> cases;
  for (const Game* game : all_games()) {
    for (const Chapter& chapter : game->chapters) {
      for (const int level : chapter.levels()) {
        if (chapter.part != 1 || (only_chapter_ends && level != chapter.levels().back())) continue;
        cases.push_back({concat({game->id, "_level_", level}), std::string(game->id),
                         concat({"#/", game->id, "/path?level=", level})});
      }
    }
  }
  return cases;
}

void expect_no_reading(Player& player) {
  SCOPED_TRACE(player.app().link());
  std::vector<std::string> outside;
  for (const Node& node : player.nodes()) {
    if (!node.is_control()) continue;
    if (!player.is_on_stage(node.id)) outside.push_back(node.id);
    EXPECT_FALSE(node.role == Role::field || node.id.starts_with("keypad/")) << node.id;
    EXPECT_GE(node.rect.shorter(), kTouchSize - 0.5f) << node.id;
  }
  EXPECT_LE(count_of(outside), kMostControls) << join(outside, " ");
  const Node* line = player.find("prompt") ? player.find("prompt") : player.find("status/alert");
  ASSERT_NE(line, nullptr);
  EXPECT_LE(count_of(split(line->label, ' ')), kMostWords) << line->label;
  static const std::regex kCoordinates(R"(\(\d+, ?\d+\))");
  EXPECT_FALSE(std::regex_search(line->label, kCoordinates)) << line->label;
}

class FirstPart : public testing::TestWithParam<TaskCase> {};

TEST_P(FirstPart, NeedsNoReadingOnTheWayToTheSolution) {
  Player player(GetParam().link + "&seed=1", kPhoneSize);
  for (const std::string& action : Posed(player.app().link()).task().solution()) {
    expect_no_reading(player);
    ASSERT_EQ(player.play(action), "");
  }
  expect_no_reading(player);
}

TEST_P(FirstPart, NeedsNoReadingAfterMistakesOrHints) {
  Random random(5);
  Player player(GetParam().link + "&seed=2", kPhoneSize);
  for (int taps = 0; taps < 10 && !HasFailure(); ++taps) {
    for (int step = 0; taps % 5 == 4 && step < 3 && player.find("hint"); ++step) {
      player.activate("hint");
      expect_no_reading(player);
    }
    tap_task_at_random(player, random);
    expect_no_reading(player);
  }
}

const auto kByName = [](const auto& each) { return each.param.name; };
INSTANTIATE_TEST_SUITE_P(Every, FirstPart, testing::ValuesIn(first_part_levels(false)), kByName);

class ChapterEnds : public testing::TestWithParam<TaskCase> {};

// A child who only taps has understood nothing, and should not be told that she has.
TEST_P(ChapterEnds, DefeatBlindTappingNineTimesInTen) {
  constexpr int kRuns = 30;
  Random random(23);
  int passed = 0;
  Player player;
  for (int seed = 0; seed < kRuns; ++seed) {
    ASSERT_EQ(player.open(concat({GetParam().link, "&seed=", seed})), "");
    for (int taps = 0; taps < 20 && player.reports(R"("tries":0)"); ++taps)
      tap_task_at_random(player, random);
    passed += player.reports(R"("solved":true,"tries":1,)") ? 1 : 0;
  }
  EXPECT_LE(passed, kRuns / 10);
}

INSTANTIATE_TEST_SUITE_P(Every, ChapterEnds, testing::ValuesIn(first_part_levels(true)), kByName);

// The place and colour of every vertex on the stage.
std::vector<double> picture_of_stage(Player& player) {
  player.wait(5000);
  player.draw();
  const Rect stage = player.node("stage").rect;
  std::vector<double> picture;
  for (const ImDrawList* list : player.app().ui().paint.draw_data()->CmdLists) {
    for (const ImDrawVert& vertex : list->VtxBuffer) {
      if (!stage.contains({vertex.pos.x, vertex.pos.y})) continue;
      picture.insert(picture.end(), {vertex.pos.x, vertex.pos.y, static_cast<double>(vertex.col)});
    }
  }
  return picture;
}

std::vector<TaskCase> everything_with_hints() {
  std::vector<TaskCase> cases = every_kind();
  for (const TaskCase& level : every_level()) cases.push_back(level);
  for (const Game* game : all_games())
    cases.push_back(
        {concat({game->id, "_play"}), std::string(game->id), concat({"#/", game->id, "/play?lang=en"})});
  return cases;
}

class DrawnHints : public testing::TestWithParam<TaskCase> {};

TEST_P(DrawnHints, ChangeTheStageAtEveryStep) {
  Player player(GetParam().link + "&seed=1");
  player.wait(5000);
  const int steps = player.find("hint") ? Posed(player.app().link()).round().hint_steps() : 0;
  EXPECT_TRUE(steps > 0 || GetParam().name.ends_with("_play"));
  std::vector<double> before = picture_of_stage(player);
  for (int step = 1; step <= steps; ++step) {
    player.activate("hint");
    const std::vector<double> after = picture_of_stage(player);
    EXPECT_TRUE(after != std::exchange(before, after)) << "step " << step << " draws nothing new";
  }
}

INSTANTIATE_TEST_SUITE_P(Every, DrawnHints, testing::ValuesIn(everything_with_hints()), kByName);

}  // namespace
}  // namespace kavics::test
