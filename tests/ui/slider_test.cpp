#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

using Phase = PointerEvent::Phase;

TEST(Slider, ADragCountsOnlyIfItIsNotCancelled) {
  for (const Phase end : {Phase::up, Phase::cancel}) {
    Player player("#/race/why?step=1&shown=1");
    const Rect track = player.node("said/track").rect;
    player.touch(Phase::down, 0, track.centre());
    player.touch(Phase::move, 0, track.at(1, 0.5f));
    EXPECT_TRUE(player.shows("You say 99"));
    player.touch(end, 0, track.at(1, 0.5f));
    player.wait(100);
    EXPECT_TRUE(player.shows(end == Phase::up ? "You say 99" : "You say 33"));
  }
}

}  // namespace
}  // namespace kavics::test
