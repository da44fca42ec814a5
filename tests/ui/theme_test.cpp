#include "ui/theme.h"

#include <gtest/gtest.h>

namespace kavics {
namespace {

// As WCAG 2 defines it.
float contrast(Colour a, Colour b) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](float v) {
      return v <= 0.04045f ? v / 12.92f : std::pow((v + 0.055f) / 1.055f, 2.4f);
    };
    return 0.2126f * linear(colour.red) + 0.7152f * linear(colour.green) + 0.0722f * linear(colour.blue) +
           0.05f;
  };
  return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

TEST(Theme, TextCanBeReadOnItsGround) {
  for (const Theme& theme : {kLightTheme, kDarkTheme}) {
    for (const Colour ground : {theme.paper, theme.card, theme.raised, theme.well}) {
      EXPECT_GE(contrast(theme.ink, ground), 4.5f);
      EXPECT_GE(contrast(theme.muted, ground), 4.5f);
    }
    for (const Colour text : {theme.first, theme.second, theme.gold_ink})
      EXPECT_GE(contrast(text, theme.card), 4.5f);
  }
  for (const Colour ground : {kTeal, kRust, kFelt, kNight}) EXPECT_GE(contrast(kWhite, ground), 4.5f);
  EXPECT_GE(contrast(kNavy, kGold), 4.5f);
  EXPECT_GE(contrast(kMist, kFelt), 4.5f);
}

}  // namespace
}  // namespace kavics
