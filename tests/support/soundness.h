#pragma once

#include "support/player.h"

namespace kavics::test {

// The last two are the smallest layouts, which enlarged text leads to.
inline constexpr Point kUsualSizes[] = {{1024, 768},  {768, 1024},     {390, 844},    {640, 480},
                                        {1920, 1080}, kLeastLandscape, kLeastPortrait};
// What a hidden page, a collapsed frame or a wall of screens can be.
inline constexpr Point kOddSizes[] = {{0, 0},     {1, 1},       {40, 900},  {900, 40},
                                      {200, 150}, {4000, 3000}, {1024, 768}};

// The usual sizes at which a language has its turn. Over the languages every size comes up once, and another
// `turn` pairs them otherwise. Hungarian is the longest, so it always has the smallest two as well.
std::vector<Point> sizes_for(std::string_view language, int turn);

using Faults = std::vector<std::string>;

// What is wrong with the screen as it was last laid out, in words: text that overflows, a missing string,
// label or glyph, a shared id, something cut off, or two controls on one another.
Faults faults_of(const Ui& ui);
// Resizes the window to each size in turn. Every fault names the size that showed it.
Faults faults_at_sizes(Player& player, std::span<const Point> sizes);

}  // namespace kavics::test
