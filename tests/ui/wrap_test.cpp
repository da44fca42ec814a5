#include <gtest/gtest.h>

#include "support/player.h"

namespace kavics::test {
namespace {

TEST(Wrapping, PartsAWordAtItsHyphenOnlyIfNoSpaceWillDo) {
  Player player;
  const Painter& paint = player.app().ui().paint;
  const auto lines_of = [&](std::string_view text) {
    return paint.wrap(text, kCaption, paint.width(text, kCaption) - 3);
  };
  using Lines = std::vector<std::string_view>;
  EXPECT_EQ(lines_of("Fibonacci-kockák"), (Lines{"Fibonacci-", "kockák"}));
  EXPECT_EQ(lines_of("Nagy Fibonacci-kockák"), (Lines{"Nagy", "Fibonacci-kockák"}));
  EXPECT_EQ(lines_of("-1234"), (Lines{"-123", "4"}));
}

}  // namespace
}  // namespace kavics::test
