#include "games/dobble/model/layout.h"

#include <gtest/gtest.h>

#include "core/strings.h"
#include "support/page.h"

namespace kavics::dobble {
namespace {

constexpr int kSide = Shape::kMask;

struct Laid {
  std::vector<std::string> masks;
  std::vector<Shape> shapes;
  Layout layout;
};

Laid lay_out(std::vector<std::string> masks, Style style, uint32_t seed, float letter = 0) {
  Laid laid{std::move(masks)};
  for (const std::string& mask : laid.masks) laid.shapes.emplace_back(mask, letter);
  std::vector<const Shape*> shapes;
  std::vector<int> ranks;
  for (const Shape& shape : laid.shapes) {
    ranks.push_back(count_of(shapes));
    shapes.push_back(&shape);
  }
  Packer packer(shapes, ranks, style, Random(seed));
  while (!packer.step()) continue;
  laid.layout = packer.layout();
  return laid;
}

std::vector<std::string> samples(int count, int first) {
  std::vector<std::string> masks;
  for (int i = 0; i < count; ++i) masks.push_back(test::sample_mask(first + i));
  return masks;
}

// The corners of the cells at the edge of the ink, in millimetres, placed as a picture is drawn.
std::vector<Point> edge_of(const std::string& mask, const Placement& symbol) {
  const auto is_ink = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < kSide && y < kSide && mask[y * kSide + x] != 0 ? 1 : 0;
  };
  std::vector<Point> points;
  for (int y = 0; y <= kSide; ++y) {
    for (int x = 0; x <= kSide; ++x) {
      if ((is_ink(x, y) + is_ink(x - 1, y) + is_ink(x, y - 1) + is_ink(x - 1, y - 1)) % 4 == 0) continue;
      const Point offset = (Point{1.f * x, 1.f * y} / kSide - Point{0.5f, 0.5f}) * symbol.side();
      points.push_back((symbol.centre() + rotated(offset, symbol.angle())) * 42.5f);
    }
  }
  return points;
}

float from_centre(Point point, Cut cut) {
  const float x = std::abs(point.x);
  const float y = std::abs(point.y);
  return cut == Cut::round ? length(point) : std::max(y, cut == Cut::square ? x : x * 0.8660254f + y / 2);
}

void expect_clear(const Laid& laid, Cut cut) {
  std::vector<Point> earlier;
  float gap = 85;
  float furthest = 0;
  for (size_t i = 0; i < laid.layout.size(); ++i) {
    const std::vector<Point> edge = edge_of(laid.masks[i], laid.layout[i]);
    for (const Point point : edge) {
      furthest = std::max(furthest, from_centre(point, cut));
      for (const Point& other : earlier) {
        if (std::abs(point.x - other.x) < gap) gap = std::min(gap, distance(point, other));
      }
    }
    earlier.insert(earlier.end(), edge.begin(), edge.end());
    for (size_t j = 0; j < i; ++j)
      EXPECT_GT(laid.layout[j].distance(laid.layout[i].at), 0) << "one is inside another";
  }
  EXPECT_GE(gap, 1);
  EXPECT_LE(furthest, 42.5f - 3);
}

TEST(DobbleLayout, KeepsItsGapsAndSizesOnEveryCut) {
  for (const Cut cut : {Cut::round, Cut::hexagon, Cut::square}) {
    for (const int size : {3, 8, 12}) {
      SCOPED_TRACE(concat({kCutWords[static_cast<int>(cut)], " ", size}));
      const Laid laid = lay_out(samples(size, 10 * size), {cut}, size);
      expect_clear(laid, cut);
      EXPECT_GE(laid.layout.front().size() / kMillimetre, 10);
      EXPECT_NEAR(laid.layout.back().size() / laid.layout.front().size(), 2, 0.3);
    }
  }
}

TEST(DobbleLayout, AiryCardsHaveLessInk) {
  const Laid airy = lay_out(samples(8, 0), {.airy = true}, 1);
  expect_clear(airy, Cut::round);
  EXPECT_LT(ink_share(airy.layout, Cut::round),
            0.7f * ink_share(lay_out(samples(8, 0), {}, 1).layout, Cut::round));
}

TEST(DobbleLayout, LongWordsAndHairlinesNeverCross) {
  for (const int thickness : {1, 12}) {
    std::string bar(kSide * kSide, 0);
    bar.replace(30 * kSide, thickness * kSide, thickness * kSide, static_cast<char>(255));
    for (uint32_t seed = 0; seed < 3; ++seed) {
      expect_clear(lay_out(std::vector(12, bar), {}, seed, 0.1f), Cut::round);
    }
  }
}

// Spokes mesh between the few outline points that the trials look at, and only shrinking parts them.
TEST(DobbleLayout, ATangledCardStartsAgainInsteadOfShrivelling) {
  std::string asterisk;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      bool is_ink = false;
      for (int spoke = 0; spoke < 9; ++spoke) {
        const Point at = rotated({x - 39.5f, y - 39.5f}, spoke * kFullTurn / 9);
        is_ink = is_ink || (at.x > 0 && at.x < 38 && std::abs(at.y) < 3);
      }
      asterisk += static_cast<char>(is_ink ? 255 : 0);
    }
  }
  // The median is 25%. Without a second start, three of these keep under 16%.
  for (uint32_t seed = 45; seed < 55; ++seed) {
    EXPECT_GT(ink_share(lay_out(std::vector(8, asterisk), {}, seed).layout, Cut::round), 0.18f) << seed;
  }
}

TEST(DobbleLayout, ABlankOrBrokenMaskIsADisc) {
  for (const std::string& mask : {std::string(), std::string(kSide * kSide, 0), std::string("short")}) {
    EXPECT_NEAR(Shape(mask).diameter, kSide, 1.5);
  }
}

}  // namespace
}  // namespace kavics::dobble
