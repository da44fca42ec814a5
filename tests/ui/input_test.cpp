#include "ui/input.h"

#include <gtest/gtest.h>

namespace kavics {
namespace {

using Phase = PointerEvent::Phase;

class Fingers : public testing::Test {
 protected:
  void send(Phase phase, int id, Point at, double time) {
    input.end_pass();
    input.apply({phase, false, id, at, time}, nodes);
  }

  static constexpr Point kOnA{20, 20};
  static constexpr Point kOnB{120, 20};
  std::vector<Node> nodes{{.id = "map", .role = Role::board, .rect = {0, 100, 300, 300}, .draggable = true},
                          {.id = "a", .rect = {0, 0, 50, 50}},
                          {.id = "b", .rect = {100, 0, 50, 50}}};
  Input input;
};

TEST_F(Fingers, TheFirstTapCountsAndCarriesItsOwnTimes) {
  send(Phase::down, 1, kOnA, 10);
  EXPECT_TRUE(input.is_pressed("a"));
  send(Phase::up, 1, kOnA, 70);
  ASSERT_TRUE(input.tap("a"));
  EXPECT_EQ(input.tap("a")->began, 10);
  EXPECT_EQ(input.tap("a")->time, 70);
  EXPECT_FALSE(input.is_hovered("a"));
}

TEST_F(Fingers, ACancelledTouchDoesNothing) {
  send(Phase::down, 1, kOnA, 0);
  send(Phase::cancel, 1, kOnA, 50);
  EXPECT_FALSE(input.has_signal());
  send(Phase::up, 1, kOnA, 60);
  EXPECT_FALSE(input.tap("a"));
}

TEST_F(Fingers, SlidingOffAControlTakesTheTapBack) {
  send(Phase::down, 1, kOnA, 0);
  send(Phase::up, 1, kOnB, 50);
  EXPECT_FALSE(input.tap("a"));
  EXPECT_FALSE(input.tap("b"));
}

TEST_F(Fingers, ARestingFingerBlocksNothingAndPressesNothing) {
  send(Phase::down, 1, kOnA, 0);
  send(Phase::down, 2, kOnB, 2000);
  send(Phase::up, 2, kOnB, 2050);
  EXPECT_TRUE(input.tap("b"));
  send(Phase::up, 1, kOnA, 3000);
  EXPECT_FALSE(input.tap("a"));
}

TEST_F(Fingers, TwoThatLandTogetherBothTap) {
  send(Phase::down, 1, kOnA, 0);
  send(Phase::down, 2, kOnB, 20);
  send(Phase::up, 2, kOnB, 60);
  EXPECT_TRUE(input.tap("b"));
  send(Phase::up, 1, kOnA, 80);
  EXPECT_TRUE(input.tap("a"));
}

TEST_F(Fingers, APinchZoomsButARestingFingerMakesNoPinch) {
  send(Phase::down, 1, {100, 200}, 0);
  send(Phase::down, 2, {150, 200}, 30);
  send(Phase::move, 2, {200, 200}, 60);
  EXPECT_FLOAT_EQ(input.gesture("map")->zoom, 2);

  input.cancel_pointers();
  send(Phase::down, 1, {100, 200}, 1000);
  send(Phase::down, 2, {150, 200}, 3000);
  send(Phase::move, 2, {200, 200}, 3030);
  EXPECT_FLOAT_EQ(input.gesture("map")->zoom, 1);
  EXPECT_EQ(input.gesture("map")->pan, (Point{50, 0}));
}

TEST_F(Fingers, ACancelledDragIsReportedForOnePass) {
  send(Phase::down, 1, {100, 200}, 0);
  send(Phase::move, 1, {150, 200}, 30);
  EXPECT_FALSE(input.is_drag_cancelled("map"));
  send(Phase::cancel, 1, {}, 60);
  EXPECT_TRUE(input.is_drag_cancelled("map"));
  EXPECT_FALSE(input.drag("map"));
  input.end_pass();
  EXPECT_FALSE(input.is_drag_cancelled("map"));
}

}  // namespace
}  // namespace kavics
