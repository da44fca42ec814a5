#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

using Phase = PointerEvent::Phase;

// How far the home screen moves after the finger has left it.
float glide_after_a_swipe(double rest_before_lifting) {
  Player player("#/", {360, 600}, false);
  const auto position = [&] { return player.node("home/triangle").rect.y; };
  player.touch(Phase::down, 0, {180, 400});
  for (const float y : {385.f, 370.f, 355.f, 340.f}) {
    player.wait(16);
    player.touch(Phase::move, 0, {180, y});
  }
  player.wait(rest_before_lifting);
  player.touch(Phase::up, 0, {180, 340});
  const float lifted_at = position();
  player.wait(2000);
  EXPECT_FALSE(player.app().ui().motion.next_wake());
  return lifted_at - position();
}

TEST(Scroll, AFlickGlidesOnAndAFingerThatHasStoppedDoesNot) {
  EXPECT_GT(glide_after_a_swipe(0), 40);
  EXPECT_EQ(glide_after_a_swipe(200), 0);
}

}  // namespace
}  // namespace kavics::test
