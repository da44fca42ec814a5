#include "games/queen/model/rules.h"

#include <gtest/gtest.h>

#include <set>

#include "impartial/match.h"
#include "maths/golden.h"

namespace kavics::queen {
namespace {

constexpr int kSide = kLargestCoordinate + 1;

// The whole board solved from the rules as a child would state them, with none of the model's code.
struct BruteForce {
  BruteForce() {
    for (int x = 0; x < kSide; ++x) {
      for (int y = 0; y < kSide; ++y) solve(x, y);
    }
  }

  static std::vector<Square> options(int x, int y) {
    std::vector<Square> all;
    for (const Square way : {Square{1, 0}, {0, 1}, {1, 1}}) {
      for (Square to{x - way.x, y - way.y}; to.x >= 0 && to.y >= 0; to = {to.x - way.x, to.y - way.y}) {
        all.push_back(to);
      }
    }
    return all;
  }

  void solve(int x, int y) {
    int quickest = 1000;
    int slowest = -1;
    for (const Square to : options(x, y)) {
      if (lost[to.x][to.y]) quickest = std::min(quickest, length[to.x][to.y]);
      slowest = std::max(slowest, length[to.x][to.y]);
    }
    lost[x][y] = quickest == 1000;
    length[x][y] = 1 + (lost[x][y] ? slowest : quickest);
  }

  bool lost[kSide][kSide] = {};
  int length[kSide][kSide] = {};
};

TEST(Queen, MatchesBruteForceOnTheWholeBoard) {
  const BruteForce truth;
  const Outlook outlook(Movement(), Last::wins, kSide);
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y < kSide; ++y) {
      ASSERT_EQ(QueenRules{}.is_lost({x, y}), truth.lost[x][y]) << x << "," << y;
      ASSERT_EQ(std::min(x, y) == floor_times_phi(std::abs(x - y)), truth.lost[x][y]) << x << "," << y;
      ASSERT_EQ(outlook.remoteness({x, y}), truth.length[x][y]) << x << "," << y;
      ASSERT_EQ(Movement().reach({x, y}).size(), BruteForce::options(x, y).size());
    }
  }
}

TEST(Queen, ThePerfectComputerWinsEveryWonSquareAndDelaysOnEveryLostOne) {
  const BruteForce truth;
  for (int index = 1; index < kSide * kSide; ++index) {
    const Square from{index / kSide, index % kSide};
    Match<QueenRules> match({from});
    ASSERT_FALSE(match.play(match.reply(Opponent::perfect, index)));
    const Square to = match.position();
    if (truth.lost[from.x][from.y]) {
      ASSERT_EQ(truth.length[to.x][to.y], truth.length[from.x][from.y] - 1) << from.x << "," << from.y;
    } else {
      ASSERT_TRUE(truth.lost[to.x][to.y]) << from.x << "," << from.y;
    }
  }
}

TEST(Queen, ThePerfectComputerVariesAmongItsWinningMoves) {
  const Match<QueenRules> match(QueenRules{{11, 15}});
  std::set<std::string> replies;
  for (uint32_t seed = 0; seed < 40; ++seed) replies.insert(match.reply(Opponent::perfect, seed));
  EXPECT_EQ(replies, (std::set<std::string>{"6-10", "9-15"}));
}

TEST(Queen, EachLevelBeatsTheOneBelow) {
  const auto wins_of = [](Opponent strong, Opponent weak) {
    int wins = 0;
    for (uint32_t seed = 0; seed < 200; ++seed) {
      Match<QueenRules> match(QueenRules{{17, 22}});
      const Side strong_side = mover_at(static_cast<int>(seed));
      while (!match.is_over()) match.play(match.reply(match.mover() == strong_side ? strong : weak, seed));
      wins += match.winner() == strong_side ? 1 : 0;
    }
    return wins;
  };
  EXPECT_GT(wins_of(Opponent::fair, Opponent::easy), 125);
  EXPECT_GT(wins_of(Opponent::perfect, Opponent::fair), 125);
}

}  // namespace
}  // namespace kavics::queen
