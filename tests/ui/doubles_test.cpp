#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

using Phase = PointerEvent::Phase;

class Double : public testing::Test {
 protected:
  // Each returns the id of what was pressed.
  std::string tap(Point at, double time) {
    input.end_pass();
    input.apply({Phase::down, false, 1, at, time}, nodes);
    input.apply({Phase::up, false, 1, at, time + 50}, nodes);
    for (const Node& node : nodes) {
      if (input.tap(node.id)) return node.id;
    }
    return "";
  }

  std::string press(std::string_view key, const Node& focused, double time, bool repeat = false) {
    input.end_pass();
    input.press_key({key, time, repeat}, focused);
    return input.was_taken() ? "" : focused.id;
  }

  static constexpr Point kOnA{40, 20};
  std::vector<Node> nodes{{.id = "board", .role = Role::board, .rect = {0, 0, 500, 500}, .tappable = true},
                          {.id = "a", .label = "Go", .rect = {0, 0, 50, 50}},
                          {.id = "b", .rect = {50, 0, 50, 50}},
                          {.id = "far", .rect = {400, 0, 50, 50}}};
  Node& a = nodes[1];
  Node& b = nodes[2];
  Input input;
};

TEST_F(Double, WhatHasChangedUnderTheFingerWaitsForADeliberateTap) {
  const Node was = a;
  double time = 0;
  for (const Node& changed : std::vector<Node>{{.id = "new", .label = "Go", .rect = was.rect},
                                               {.id = "a", .label = "Again", .rect = was.rect},
                                               {.id = "a", .label = "Go", .rect = was.rect, .move = "3"},
                                               {.id = "a", .label = "Go", .rect = was.rect, .value = "7"},
                                               {.id = "a", .label = "Go", .rect = was.rect.moved({0, 15})},
                                               {.id = "gone"}}) {
    a = was;
    time += 2000;
    EXPECT_EQ(tap(kOnA, time), "a");
    a = changed;
    EXPECT_EQ(tap(kOnA + Point{4, 4}, time + 200), "");
    EXPECT_EQ(tap(kOnA, time + 450), a.rect.empty() ? "board" : a.id);
  }
}

TEST_F(Double, WhatHasStayedTakesTapsAtAnySpeed) {
  for (int i = 0; i < 4; ++i) EXPECT_EQ(tap(kOnA, i * 80), "a");
  EXPECT_EQ(tap({55, 20}, 320), "b");
}

TEST_F(Double, AToggleMayRenameItself) {
  a.role = Role::toggle;
  tap(kOnA, 0);
  a.on = true;
  a.label = "On";
  EXPECT_EQ(tap(kOnA, 100), "a");
}

TEST_F(Double, AnotherPlayersTapIsFreeAndDoesNotPartTheHalves) {
  tap(kOnA, 0);
  a.label = nodes[3].label = "Again";
  EXPECT_EQ(tap({420, 20}, 60), "far");
  EXPECT_EQ(tap(kOnA, 150), "");
}

TEST_F(Double, ASecondEnterOrSpaceActsOnlyOnTheSameControl) {
  EXPECT_EQ(press("Enter", a, 0), "a");
  EXPECT_EQ(press("Enter", a, 100), "a");
  EXPECT_EQ(press("Space", b, 200), "");
  EXPECT_EQ(press("Enter", b, 300), "");
  EXPECT_FALSE(input.take_key("Enter"));
  EXPECT_EQ(press("Enter", b, 600), "b");
  press("ArrowLeft", b, 620);
  EXPECT_EQ(press("Enter", a, 640), "a");
}

TEST_F(Double, AHeldEnterNeverPassesToAnotherControl) {
  press("Enter", a, 0);
  EXPECT_EQ(press("Enter", a, 600, true), "a");
  a.label = "Again";
  for (const double time : {630, 2000, 9000}) EXPECT_EQ(press("Enter", a, time, true), "");
}

TEST_F(Double, AScriptIsNeverHeldBack) {
  press("Enter", a, 0);
  input.activate("b", 1);
  EXPECT_TRUE(input.tap("b"));
}

TEST(DoubleInTheApp, WhyStepsQuicklyButStopsAtItsEnd) {
  Player player("#/race/why?step=2");
  player.double_tap("why/next");
  EXPECT_EQ(player.field("step"), "4");
  player.open("#/race/why?step=5&part=4");
  player.double_tap("why/next");
  EXPECT_EQ(player.field("step"), "6");

  player.open("#/race/why?step=1");
  player.focus("why/next");
  for (int presses = 0; presses < 14; ++presses) player.press("Enter", presses > 0);
  EXPECT_EQ(player.field("step"), "6");
}

TEST(DoubleInTheApp, AKeypadAndAStepperKeepUp) {
  Player player("#/race/play?target=5000&opponent=human");
  player.double_tap("keypad/1");
  EXPECT_EQ(player.node("amount").value, "11");
  player.open("#/race/explore?target=50");
  player.double_tap("target/more");
  EXPECT_EQ(player.field("target"), "52");
}

TEST(DoubleInTheApp, TheTricksAnswerOutlastsADoubleTapOnAnyLastCard) {
  const std::string address = "#/trick/play?you=audience&moves=AC.7D.TH.JS";
  Player player(address);
  for (const Node& card : std::vector(player.nodes())) {
    if (card.move.empty()) continue;
    player.open(address);
    player.double_tap(card.id);
    EXPECT_EQ(player.field("moves"), "AC.7D.TH.JS." + card.move);
  }
  EXPECT_TRUE(player.reports(R"("named")"));
}

TEST(DoubleInTheApp, TheTriangleHandsOneSheetInOnce) {
  Player player("#/triangle/play?sides=4-6-9&handed=1");
  player.wait(5000);
  ASSERT_TRUE(player.reports("\"over\":true"));
  player.double_tap("triangle/go");
  EXPECT_TRUE(player.find("triangle/side-a"));
}

TEST(DoubleInTheApp, TheSecondHalfIsNoMissOnDobblesNextCard) {
  for (int seed = 1; seed <= 6; ++seed) {
    const std::string link = concat({"#/dobble/play?players=2&cards=7&seed=", seed});
    Player once(link);
    once.wait(5000);
    const std::vector<Node> symbols = once.nodes();
    const auto is_right = [&](const Node& node) {
      return !node.move.empty() && once.node("middle").label.find(node.label) != std::string::npos;
    };
    const auto right = std::ranges::find_if(symbols, is_right);
    ASSERT_NE(right, symbols.end());
    once.tap(right->id);
    Player twice(link);
    twice.wait(5000);
    twice.double_tap(right->id);
    EXPECT_EQ(twice.field("moves"), right->move);
    EXPECT_EQ(twice.text(), once.text());
  }
}

}  // namespace
}  // namespace kavics::test
