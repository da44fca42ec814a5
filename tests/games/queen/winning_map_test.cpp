#include "games/queen/model/winning_map.h"

#include <gtest/gtest.h>

#include "pieces.h"

namespace kavics::queen {
namespace {

// It finds the rows a few at a time, and compares each square and the totals.
template <class Truth>
void expect_map(const Movement& movement, Last last, int side, const Truth& truth) {
  SCOPED_TRACE(concat({write_steps(movement.steps()), " ", write_rocks(movement.rocks()), " ", side}));
  WinningMap map(movement, last, side);
  while (!map.is_done()) map.find_rows(map.rows_found() + 7);
  std::pair<int64_t, int64_t> totals;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (map.is_winning({x, y}) != truth.is_winning({x, y})) FAIL() << x << "," << y;
      if (truth.is_winning({x, y})) totals = {totals.first + 1, totals.second + x};
    }
  }
  EXPECT_EQ(std::pair(map.count(), map.sum_of_x()), totals);
}

TEST(QueenMap, RandomPiecesRocksAndEndingsMatchBruteForce) {
  for (uint32_t seed = 0; seed < 60 && !HasFailure(); ++seed) {
    Random random(seed);
    const int side = seed % 4 == 0 ? random.between(63, 75) : random.between(1, 30);
    const Movement movement = pieces::random_movement(random, std::max(side, 4));
    const Last last = random.chance(50) ? Last::wins : Last::loses;
    expect_map(movement, last, side, pieces::Tried(movement, last, side));
  }
}

// Brute force would be slow on a board that reaches past every rock.
TEST(QueenMap, LargerMapsMatchTheSweepOfSingleSquares) {
  for (uint32_t seed = 100; seed < 160 && !HasFailure(); ++seed) {
    Random random(seed);
    const int side = random.between(120, 200);
    const Movement movement = pieces::random_movement(random, side);
    const Last last = random.chance(50) ? Last::wins : Last::loses;
    expect_map(movement, last, side, Outlook(movement, last, side));
  }
  const Movement far_rocks(*read_steps("7-0r.7-7"), *read_rocks("99-99.99-92.92-99.99-0.63-1.64-1"));
  expect_map(far_rocks, Last::loses, 130, pieces::Tried(far_rocks, Last::loses, 130));
}

TEST(QueenMap, KnownPiecesHaveTheirKnownTotals) {
  for (const pieces::Known& known : pieces::kKnown) {
    WinningMap map(known.movement(), known.last, pieces::kKnownSide);
    map.find_rows(pieces::kKnownSide);
    EXPECT_EQ(map.count(), known.count) << known.steps << " " << known.rocks;
    EXPECT_EQ(map.sum_of_x(), known.sum) << known.steps << " " << known.rocks;
  }
}

TEST(QueenMap, TheLargestMapHasTheKingsEvenSquares) {
  constexpr int64_t kHalf = kLargestMap / 2;
  WinningMap map(Movement(steps_of(Chessman::king)), Last::wins, kLargestMap);
  map.find_rows(kLargestMap);
  EXPECT_EQ(map.count(), kHalf * kHalf);
  EXPECT_EQ(map.sum_of_x(), kHalf * kHalf * (kHalf - 1));
}

}  // namespace
}  // namespace kavics::queen
