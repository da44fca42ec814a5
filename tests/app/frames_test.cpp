// What a tap and a frame cost, in counts. tests/browser/frames.spec.ts has the page's side.
#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

constexpr double kFrameMs = 16;
constexpr const char* kTwoPeople = "#/queen/play?from=8-11&opponent=human";

Player with_motion(std::string_view link) { return Player(link, {1024, 768}, false); }

// As the page does it: the screen is laid out when the finger lifts, and nothing is saved yet.
void tap_move(Player& player, std::string_view move) {
  const auto node = std::ranges::find(player.nodes(), move, &Node::move);
  ASSERT_NE(node, player.nodes().end()) << move;
  const Point at = node->rect.centre() * player.app().scale().zoom;
  player.app().ui().input.interrupt_double();
  for (const auto phase : {PointerEvent::Phase::down, PointerEvent::Phase::up})
    player.app().point({.phase = phase, .at = at});
  player.app().lay_out(player.app().ui().motion.now());
}

TEST(Frames, ATapDrawsOnceAndWritesOnceAfterItsFrame) {
  Player player = with_motion(kTwoPeople);
  // The first move also stores the player, and where the home tile leads.
  player.play("8-10");
  const Painter& painter = player.app().ui().paint;
  Device& device = player.device();
  device.reads = device.writes = 0;

  tap_move(player, "5-10");
  EXPECT_EQ(player.field("moves"), "8-10.5-10");
  EXPECT_EQ(painter.pictures_drawn(), 0);
  player.draw();
  EXPECT_EQ(painter.pictures_drawn(), 1);
  EXPECT_EQ(device.writes, 0);

  player.app().save();
  EXPECT_EQ(device.writes, 1);
  EXPECT_LE(device.reads, 12);
  EXPECT_EQ(Player("#/queen/play", player).field("moves"), "8-10.5-10");
}

TEST(Frames, AFrameOfAnimationReadsNoStorageAndDrawsOnce) {
  const std::pair<const char*, const char*> scenes[] = {
      {kTwoPeople, "8-10"},
      {"#/coins/play?you=turner&start=0001&seed=1", "t1"},
  };
  for (const auto& [link, move] : scenes) {
    Player player = with_motion(link);
    player.wait(3000);
    tap_move(player, move);
    player.app().save();
    player.device().reads = player.device().writes = 0;
    int frames = 1;
    while (!player.draw(kFrameMs)) ++frames;
    EXPECT_GT(frames, 5) << link;
    EXPECT_EQ(player.app().ui().paint.pictures_drawn(), frames) << link;
    EXPECT_EQ(player.device().reads + player.device().writes, 0) << link;
  }
}

TEST(Frames, TheEndOfAPauseIsNoFrameOfAnimation) {
  Player player = with_motion("#/queen/play?from=8-11&opponent=perfect");
  tap_move(player, "8-10");
  const std::string before = player.app().link();
  for (int frame = 0; frame < 1000; ++frame) {
    const bool is_eventful = player.draw(kFrameMs);
    if (player.app().link() == before) continue;
    EXPECT_TRUE(is_eventful);
    EXPECT_TRUE(player.app().ui().motion.is_moving());
    return;
  }
  FAIL() << "The computer never replied";
}

TEST(Frames, AMoveThatIsNotSavedYetOutlastsATapOnHome) {
  Player player(kTwoPeople);
  tap_move(player, "8-10");
  player.tap("home");
  EXPECT_EQ(player.app().link(), "#/");
  EXPECT_EQ(Player("#/queen/play", player).field("moves"), "8-10");
}

TEST(Frames, WhatAnotherTabSavesBetweenATapAndItsSaveIsPutAside) {
  Player player(kTwoPeople);
  player.play("8-10");
  Player other("#/queen/play", player);
  tap_move(player, "5-10");
  other.play("8-3");
  player.app().save();

  const std::vector<std::string> earlier = player.storage().list("queen/play/earlier/");
  ASSERT_EQ(earlier.size(), 1u);
  EXPECT_NE(earlier[0].find("8-10.8-3"), std::string::npos);
}

}  // namespace
}  // namespace kavics::test
