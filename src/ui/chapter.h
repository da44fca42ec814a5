#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace kavics {

// Three to five levels with one idea. Its title is the string <game>.chapter.<name>, and its idea, which is
// said when its last level is solved, is <game>.path.<name>.
struct Chapter {
  static constexpr int kMostLevels = 5;

  // In the order of play. Levels count from 1.
  std::span<const uint8_t> levels() const { return {numbers, std::ranges::find(numbers, 0)}; }

  std::string_view name;
  // The first part can be played without reading. The second has formulas, proofs and changed rules.
  int part = 1;
  uint8_t numbers[kMostLevels] = {};
};

using Chapters = std::span<const Chapter>;

}  // namespace kavics
