// What a tap and a frame cost, in counts. tests/browser/frames.spec.ts has the page's side.
#include <gtest/gtest.h>
#include <imgui.h>

#include "support/playing.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

constexpr double kFrameMs = 16;
constexpr const char* kTwoPeople = "#/queen/play?from=8-11&opponent=human";

Player with_motion(std::string_view link) { return Player(link, {1024, 768}, false); }

// As the page does it: the screen is laid out when the finger lifts, and nothing is saved yet.
void tap_node(Player& player, const Node& node) {
  const Point at = node.rect.centre() * player.app().scale().zoom;
  player.app().ui().input.interrupt_double();
  for (const auto phase : {PointerEvent::Phase::down, PointerEvent::Phase::up})
    player.app().point({.phase = phase, .at = at});
  player.app().lay_out(player.app().ui().motion.now());
}

void tap_move(Player& player, std::string_view move) {
  const auto node = std::ranges::find(player.nodes(), move, &Node::move);
  ASSERT_NE(node, player.nodes().end()) << move;
  tap_node(player, *node);
}

// The place and colour of every vertex, and the clip of every batch.
std::vector<double> picture_of(Player& player) {
  std::vector<double> picture;
  for (const ImDrawList* list : player.app().ui().paint.draw_data()->CmdLists) {
    for (const ImDrawVert& vertex : list->VtxBuffer)
      picture.insert(picture.end(), {vertex.pos.x, vertex.pos.y, static_cast<double>(vertex.col)});
    for (const ImDrawCmd& batch : list->CmdBuffer)
      picture.insert(picture.end(), {batch.ClipRect.x, batch.ClipRect.y, batch.ClipRect.z, batch.ClipRect.w});
  }
  return picture;
}

// Taps the same control in two tabs, of which one draws every frame whole. Returns how many the other spared.
int frames_spared(std::string_view link, std::string_view id = "") {
  constexpr int kFrames = 16;
  constexpr double kSlowFrameMs = 70;
  Player whole = with_motion(link);
  Player sparing = with_motion(link);
  for (Player* player : {&whole, &sparing}) player->wait(kSlow);
  const auto target = std::ranges::find_if(whole.nodes(), [&](const Node& node) {
    return id.empty() ? node.is_control() && !node.disabled && whole.is_on_stage(node.id) : node.id == id;
  });
  if (target != whole.nodes().end()) {
    tap_node(sparing, *target);
    tap_node(whole, *target);
  }
  int spared = 0;
  for (int frame = 0; frame < kFrames; ++frame) {
    const bool is_eventful = whole.draw(kSlowFrameMs);
    const bool is_told = sparing.draw(kSlowFrameMs, frame > 0);
    spared += sparing.app().ui().paint.redrawn() ? 1 : 0;
    EXPECT_TRUE(picture_of(sparing) == picture_of(whole)) << link << ", frame " << frame;
    EXPECT_EQ(sparing.app().link(), whole.app().link()) << "frame " << frame;
    EXPECT_TRUE(is_told || !is_eventful) << link << ", frame " << frame;
    EXPECT_TRUE(!is_told || sparing.nodes() == whole.nodes()) << link << ", frame " << frame;
  }
  return spared;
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

TEST(Frames, WhileOnlyOnePartMovesTheRestIsNotDrawnAgain) {
  EXPECT_GT(frames_spared("#/queen/path?level=35&seed=1"), 4);
  EXPECT_GT(frames_spared("#/coins/play?you=turner&start=0001&seed=1", "coins/turn/1"), 4);
  EXPECT_GT(frames_spared("#/queen/explore?tool=map", "map/span/1000000"), 4);
  EXPECT_GT(frames_spared("#/queen/make?size=256", "zoom/all"), 2);
}

TEST(Frames, DrawingOnlyWhatMovesGivesTheSamePicture) {
  int spared = 0;
  for (const PlayCase& play : every_play()) spared += frames_spared(play.link);
  for (const TaskCase& kind : every_kind()) spared += frames_spared(kind.link);
  spared += frames_spared("#/lesson/play?ready=1&name=A");
  EXPECT_GT(spared, 50);
}

TEST(Frames, AFingerMeetsAMovingBoardWhereItIsNow) {
  Player player = with_motion("#/queen/play?from=50-50&opponent=human");
  player.tap("zoom/in");
  player.draw();
  const Rect before = player.node("queen/handle").rect;
  player.draw(100, true);
  ASSERT_TRUE(player.app().ui().paint.redrawn());
  const float first_width = player.node("queen/50-50").rect.w;
  player.app().point({.phase = PointerEvent::Phase::down, .at = before.centre()});
  EXPECT_GT(player.node("queen/50-50").rect.w, first_width);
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
