#include <gtest/gtest.h>

#include <complex>

#include "core/random.h"
#include "games/triangle/model/folding.h"

namespace kavics::triangle {
namespace {

using Vertex = std::complex<double>;
using Polygon = std::vector<Vertex>;

double cross(Vertex a, Vertex b) { return (std::conj(a) * b).imag(); }

double signed_area(const Polygon& polygon) {
  double twice = 0;
  for (size_t i = 0; i < polygon.size(); ++i) twice += cross(polygon[i], polygon[(i + 1) % polygon.size()]);
  return twice / 2;
}

// What lies to the left of a line.
Polygon clipped(const Polygon& polygon, Vertex from, Vertex to) {
  Polygon left;
  for (size_t i = 0; i < polygon.size(); ++i) {
    const Vertex here = polygon[i];
    const Vertex there = polygon[(i + 1) % polygon.size()];
    const double now = cross(to - from, here - from);
    const double then = cross(to - from, there - from);
    if (now >= 0) left.push_back(here);
    if ((now >= 0) != (then >= 0)) left.push_back(here + (there - here) * (now / (now - then)));
  }
  return left;
}

// Anticlockwise, by the law of cosines.
Polygon built(const Sides& sides) {
  const double a = static_cast<double>(sides[0]) / sides[2];
  const double b = static_cast<double>(sides[1]) / sides[2];
  return {0, 1, std::polar(b, std::acos((b * b + 1 - a * a) / (2 * b)))};
}

// Cuts the sheet along the line that halves an angle, reflects one part, and measures the union. It knows
// nothing of the bisector theorem, nor that one part covers the other.
double folded_share(const Sides& sides, int fold) {
  const Polygon sheet = built(sides);
  const Vertex corner = sheet[fold];
  const Vertex one = sheet[next(fold)] - corner;
  const Vertex axis = std::polar(1.0, std::arg(one) + std::arg((sheet[previous(fold)] - corner) / one) / 2);
  const Polygon still = clipped(sheet, corner, corner + axis);
  Polygon moved = clipped(sheet, corner + axis, corner);
  for (Vertex& vertex : moved) vertex = corner + std::conj((vertex - corner) / axis) * axis;

  Polygon overlap = clipped(moved, corner, corner + axis);
  for (int i = 0; i < 3; ++i) overlap = clipped(overlap, sheet[i], sheet[next(i)]);
  return (signed_area(still) + std::abs(signed_area(moved)) - std::abs(signed_area(overlap))) /
         signed_area(sheet);
}

std::vector<Sides> whole_triangles(int most) {
  std::vector<Sides> all;
  for (int a = 1; a <= most; ++a) {
    for (int b = 1; b <= most; ++b) {
      for (int c = std::abs(a - b) + 1; c < a + b && c <= most; ++c) all.push_back(whole_sides(a, b, c));
    }
  }
  return all;
}

std::string refusal_of(std::string_view text) {
  const Result<Sides> sides = read_sides(text);
  return sides ? "" : sides.problem().key();
}

TEST(TriangleFold, TheFormulaIsWhatReflectingAndClippingLeave) {
  std::vector<Sides> all = whole_triangles(20);
  Random random(5);
  while (all.size() < 8000) {
    const Length a = random.between(1'000'000, 1'000'000'000);
    const Length b = random.between(1'000'000, 1'000'000'000);
    const Length c = random.between(1'000'000, 2'000'000'000);
    if (c > std::abs(a - b) + 100'000 && c < a + b - 100'000) all.push_back({a, b, c});
  }
  for (const Sides& sides : all) {
    for (int fold = 0; fold < 3; ++fold) {
      ASSERT_NEAR(kept(sides, fold), folded_share(sides, fold), 1e-9) << write_sides(sides) << " " << fold;
      ASSERT_LE(least_kept(sides), folded_share(sides, fold) + 1e-9) << write_sides(sides);
    }
  }
}

TEST(TriangleFold, MatchesKnownShares) {
  const std::pair<Sides, std::array<double, 3>> known[] = {
      {whole_sides(1, 1, 1), {0.5, 0.5, 0.5}},
      {whole_sides(2, 2, 3), {0.6, 0.6, 0.5}},
      {whole_sides(3, 4, 5), {0.5555555556, 0.625, 0.5714285714}},
      {whole_sides(4, 6, 9), {0.6, 0.6923076923, 0.6}},
      {whole_sides(5, 12, 13), {0.52, 0.7222222222, 0.7058823529}},
      {whole_sides(1156, 1870, 3025), {0.6179775281, 0.7235111217, 0.6179775281}}};
  for (const auto& [sides, shares] : known) {
    for (int fold = 0; fold < 3; ++fold) EXPECT_NEAR(kept(sides, fold), shares[fold], 1e-9);
  }
}

TEST(TriangleFold, NoSheetReachesTheLimitAndFibonacciSheetsComeClose) {
  for (const Sides& sides : whole_triangles(64)) ASSERT_LT(least_kept(sides), kLimit) << write_sides(sides);
  const Result<Sides> close = read_sides("372100-602070-974169");
  ASSERT_TRUE(close);
  EXPECT_LT(least_kept(*close), kLimit);
  EXPECT_GT(least_kept(*close), kLimit - 2e-7);
}

TEST(TriangleFold, TheDrawnSheetHasItsSidesAndItsFlapLandsOnASide) {
  for (const Sides& sides : whole_triangles(12)) {
    const Corners corners = corners_of(sides);
    for (int fold = 0; fold < 3; ++fold) {
      ASSERT_NEAR(distance(corners[next(fold)], corners[previous(fold)]),
                  static_cast<double>(sides[fold]) / sides[longest(sides)], 1e-5);
      const Crease crease = crease_of(corners, fold);
      ASSERT_NEAR(area_of({crease.corner, crease.foot, crease.kept_tip}) / area_of(corners),
                  folded_share(sides, fold), 1e-4);
      const Point tip = crease.turned_tip(kPi);
      ASSERT_NEAR(distance(crease.corner, tip) + distance(tip, crease.kept_tip),
                  distance(crease.corner, crease.kept_tip), 1e-5);
    }
  }
}

TEST(TriangleFold, ADraggedShapeIsMeasuredAtAreaOne) {
  EXPECT_EQ(write_sides(sides_of({Point{0, 0}, {400, 0}, {0, 300}}).value_or(Sides{})), "2.04-1.22-1.63");
  EXPECT_FALSE(sides_of({Point{0, 0}, {400, 0}, {100, 0}}));
  EXPECT_FALSE(sides_of({}));
}

TEST(TriangleSides, ReadsPointsAndCommasExactly) {
  EXPECT_EQ(write_sides(*read_sides("4,5-6.25- 09 ")), "4.5-6.25-9");
  EXPECT_EQ(write_sides(*read_sides(".5-1.-0.9999999996")), "0.5-1-1");
  EXPECT_EQ(refusal_of("0.1-0.2-0.3"), "triangle.flat");
  EXPECT_EQ(refusal_of("0.1-0.2-0.299999999"), "");
  EXPECT_EQ(least_kept(*read_sides("0.4-0.6-0.9")), kGoal);
}

TEST(TriangleSides, NamesWhyTheyAreRefused) {
  EXPECT_EQ(refusal_of("9-2-3"), "triangle.too_short");
  EXPECT_EQ(refusal_of("4-6"), "triangle.bad_sides");
  EXPECT_EQ(refusal_of("4--9"), "triangle.no_side");
  for (const char* text : {"4-x-9", "4-1e1-9", "4-6.1.1-9", "4-.-9", "nan-6-9"}) {
    EXPECT_EQ(refusal_of(text), "triangle.bad_side") << text;
  }
  for (const char* text : {"0-1-1", "1-1000000.1-1000000", "99999999999999999999-1-1"}) {
    EXPECT_EQ(refusal_of(text), "triangle.side_range") << text;
  }
  EXPECT_EQ(read_sides({"3", "-4", "5"}).problem().key(), "triangle.side_range");
}

TEST(TriangleRound, TakesOneFold) {
  Folding round{whole_sides(3, 4, 5)};
  EXPECT_TRUE(round.play("d"));
  EXPECT_FALSE(round.handed_in);
  EXPECT_FALSE(round.play("b"));
  EXPECT_EQ(round.winner(), Side::first);
  EXPECT_TRUE(round.play("a"));
  EXPECT_EQ(round.fold, 1);
}

TEST(TriangleRound, TheComputersSheetsHaveExactlyOneWinningFold) {
  for (const Opponent opponent : {Opponent::easy, Opponent::fair, Opponent::perfect}) {
    for (uint32_t seed = 0; seed < 200; ++seed) {
      const Sides sides = design(opponent, seed);
      ASSERT_TRUE(read_sides(write_sides(sides)));
      int winning = 0;
      for (int fold = 0; fold < 3; ++fold) winning += folded_share(sides, fold) < kGoal - 1e-9;
      ASSERT_EQ(winning, 1) << write_sides(sides);
    }
  }
}

}  // namespace
}  // namespace kavics::triangle
