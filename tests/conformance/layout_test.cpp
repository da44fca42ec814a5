// Every tool, every step and the screens behind buttons fit every usual size, and the checks can fail.
#include <gtest/gtest.h>

#include <sstream>

#include "app/games.h"
#include "app/lesson/ready.h"
#include "support/files.h"
#include "support/soundness.h"
#include "ui/widgets/scroll.h"

namespace kavics::test {
namespace {

class Layout : public testing::TestWithParam<std::string_view> {
 protected:
  std::string open(std::string_view link) {
    player_.resize(kUsualSizes[0]);
    return player_.open(concat({"#/", link, "&seed=1&lang=", GetParam()}));
  }

  void expect_to_fit() {
    EXPECT_EQ(faults_at_sizes(player_, sizes_for(GetParam(), turn_++)), Faults()) << player_.app().link();
    expect_to_fit_enlarged();
  }

  void expect_to_fit_enlarged() {
    constexpr Point kPhone[] = {{390, 844}};
    player_.device().entries["text-size"] = "200";
    EXPECT_EQ(faults_at_sizes(player_, kPhone), Faults()) << "at 200%: " << player_.app().link();
    player_.device().entries.erase("text-size");
  }

  Player player_;
  int turn_ = 0;
};

TEST_P(Layout, EveryToolFits) {
  int tools = 0;
  for (const Game* game : all_games()) {
    const std::string link = concat({game->id, "/explore?"});
    ASSERT_EQ(open(link), "");
    for (const Node& node : std::vector(player_.nodes())) {
      if (!node.id.starts_with("tool/")) continue;
      open(link);
      player_.activate(node.id);
      expect_to_fit();
      ++tools;
    }
  }
  EXPECT_GE(tools, 20);
}

TEST_P(Layout, EveryStepOfWhyFits) {
  for (const Game* game : all_games()) {
    int steps = 0;
    for (; open(concat({game->id, "/why?step=", steps + 1})).empty(); ++steps) expect_to_fit();
    EXPECT_GE(steps, 4) << game->id;
  }
}

TEST_P(Layout, EveryItemOfAReadyLessonFitsEnlarged) {
  for (int ready = 1; ready <= lesson::kReadyLessons; ++ready) {
    for (int item = 1; item <= count_of(lesson::ready_items(ready)); ++item) {
      ASSERT_EQ(open(concat({"lesson/play?name=Anna&ready=", ready, "&item=", item})), "");
      ASSERT_TRUE(player_.find("lesson/next"));
      expect_to_fit_enlarged();
    }
  }
}

TEST_P(Layout, EveryListedScreenFits) {
  std::istringstream list(read_file(KAVICS_ROOT "/tests/fixtures/screens.txt"));
  for (std::string line; std::getline(list, line);) {
    std::istringstream words(line);
    std::string name;
    std::string link;
    words >> name >> link;
    // The page draws the teacher's sheets.
    if (name.starts_with("teacher")) continue;
    SCOPED_TRACE(name);
    ASSERT_EQ(open(link), "");
    for (std::string id; words >> id;) {
      if (id == "alert") {
        ASSERT_NE(player_.play("1-1"), "");
      } else {
        player_.activate(id);
      }
    }
    expect_to_fit();
  }
}

INSTANTIATE_TEST_SUITE_P(In, Layout, testing::ValuesIn(kLanguages),
                         [](const auto& each) { return std::string(each.param); });

// The faults of a screen of 400 × 300 that holds only what `show` adds.
Faults faults_of_planted(const std::function<void(Ui&)>& show) {
  Player player;
  Ui& ui = player.app().ui();
  ui.begin_pass({400, 300}, 1, 0, true);
  show(ui);
  ui.end_pass();
  return faults_of(ui);
}

void plant_button(Ui& ui, const std::string& id, Rect rect) { ui.add({id, Role::button, "Button", rect}); }

TEST(PlantedFault, WhatCrossesAnEdgeOfTheScreenIsFound) {
  const Faults faults = faults_of_planted([](Ui& ui) {
    plant_button(ui, "corner", {356, 256, 44, 44});
    plant_button(ui, "left", {-3, 100, 44, 44});
    plant_button(ui, "right", {359, 100, 44, 44});
    plant_button(ui, "above", {100, -3, 44, 44});
    plant_button(ui, "below", {100, 259, 44, 44});
    ui.describe("gone", Role::text, "Words", {100, 900, 44, 44});
  });
  EXPECT_EQ(faults, (Faults{"left is cut off", "right is cut off", "above is cut off", "below is cut off",
                            "gone is cut off"}));
}

TEST(PlantedFault, AScrollerExcusesOnlyWhatScrollingBringsBack) {
  const Faults faults = faults_of_planted([](Ui& ui) {
    const Scroll scroll(ui, "list", "List", {0, 200, 200, 120});
    plant_button(ui, "further down", {0, 900, 44, 44});
    plant_button(ui, "too wide", {0, 200, 210, 44});
  });
  EXPECT_EQ(faults, (Faults{"list is cut off", "too wide is cut off"}));
}

TEST(PlantedFault, ABoardExcusesItsSquaresOnlyIfItCanBeMoved) {
  for (const bool zooms : {false, true}) {
    const Faults faults = faults_of_planted([zooms](Ui& ui) {
      const Rect window{0, 0, 200, 200};
      const Ui::Group board(
          ui, {.id = "board", .role = Role::board, .label = "Board", .rect = window, .draggable = zooms});
      const Painter::Clip clip(ui.paint, window);
      plant_button(ui, "square", {190, 0, 44, 44});
    });
    EXPECT_EQ(faults, zooms ? Faults() : Faults{"square is cut off"});
  }
}

TEST(PlantedFault, OverlappingControlsAreFoundExceptOnABoard) {
  const Faults faults = faults_of_planted([](Ui& ui) {
    plant_button(ui, "first", {0, 0, 44, 44});
    plant_button(ui, "second", {40, 0, 44, 44});
    plant_button(ui, "third", {84, 0, 44, 44});
    ui.add({.id = "handle", .label = "Handle", .rect = {120, 0, 44, 44}, .draggable = true});
    ui.add({.id = "next handle", .label = "Handle", .rect = {140, 0, 44, 44}, .draggable = true});
    const Ui::Group board(ui, {"board", Role::board, "Board", {0, 100, 200, 200}});
    plant_button(ui, "card", {0, 100, 44, 44});
    plant_button(ui, "next card", {20, 100, 44, 44});
  });
  EXPECT_EQ(faults, (Faults{"second lies on first", "handle lies on third"}));
}

TEST(PlantedFault, OneThatShowsOnlyBeforeTheLastSizeIsFound) {
  Player player;
  // The later of two lines wins.
  player.app().ui().host.deliver("text/en",
                                 catalogue_source("en") + "app.name = A name too long for a phone\n");
  const Faults faults = faults_at_sizes(player, kOddSizes);
  EXPECT_EQ(std::count(faults.begin(), faults.end(), "40x900: A name too long for a phone"), 1);
  EXPECT_EQ(faults_of(player.app().ui()), Faults());
}

}  // namespace
}  // namespace kavics::test
