#include <gtest/gtest.h>

#include <set>

#include "impartial/match.h"
#include "pieces.h"
#include "support/player.h"

namespace kavics::queen {
namespace {

TEST(QueenSteps, RandomPiecesRocksAndEndingsMatchBruteForce) {
  constexpr int kTriedSide = 14;
  for (uint32_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const Movement movement = pieces::random_movement(random, kTriedSide);
    const Last last = random.chance(50) ? Last::wins : Last::loses;
    const pieces::Tried truth(movement, last, kTriedSide);
    const Match<QueenRules> match({{}, movement}, last);
    for (int index = 0; index < kTriedSide * kTriedSide; ++index) {
      const Square at{index % kTriedSide, index / kTriedSide};
      ASSERT_EQ(match.is_lost(at), truth.is_winning(at)) << seed << ": " << index;
      std::set<int> expected;
      std::multiset<int> moves;
      for (const Square to : truth.options(at)) expected.insert(to.x * kTriedSide + to.y);
      for (const Square to : movement.reach(at)) moves.insert(to.x * kTriedSide + to.y);
      ASSERT_TRUE(std::ranges::equal(moves, expected)) << seed << ": " << index;
      ASSERT_EQ(match.rules().is_over(at), expected.empty());
    }
  }
}

TEST(QueenSteps, KnownPiecesHaveTheirKnownSquares) {
  for (const pieces::Known& known : pieces::kKnown) {
    const Outlook outlook(known.movement(), known.last, pieces::kKnownSide);
    std::pair found{0, 0};
    for (int x = 0; x < pieces::kKnownSide; ++x) {
      for (int y = 0; y < pieces::kKnownSide; ++y) {
        if (outlook.is_winning({x, y})) found = {found.first + 1, found.second + x};
      }
    }
    EXPECT_EQ(found, std::pair(known.count, known.sum)) << known.steps << " " << known.rocks;
  }
}

TEST(QueenSteps, MirrorImagesAreOneCaseOnlyUnderASymmetricRule) {
  const auto are_one = [](const char* steps, const char* rocks) {
    const QueenRules rules{{}, Movement(*read_steps(steps), *read_rocks(rocks))};
    return rules.key({2, 5}) == rules.key({5, 2});
  };
  EXPECT_TRUE(are_one("1-2.2-1", "1-3.3-1"));
  EXPECT_FALSE(are_one("1-2.2-1", "1-3"));
  EXPECT_FALSE(are_one("1-2.2-1r", ""));
}

TEST(QueenSteps, ABadRuleIsRefusedByItsCause) {
  std::string rocks = "rocks=0-1";
  for (int i = 0; i < kMostRocks; ++i) rocks += concat({".", 20 + i % 20, "-", i / 20});
  const std::pair<std::string, const char*> cases[] = {
      {"steps=", "no steps"},
      {"steps=0-0", "goes nowhere"},
      {"steps=8-1", "at most 7 squares"},
      {"steps=1-2x", "“1-2x” among its steps"},
      {"steps=1-0.1-1.1-2.1-3.1-4.1-5.1-6.1-7.2-0.2-1.2-2.2-3.2-4.2-5.2-6.2-7.3-0", "at most 16 steps"},
      {"steps=1-2&piece=queen", "both piece and steps"},
      {"rocks=100-1", "only go up to 99"},
      {"rocks=4", "“4” among its rocks"},
      {rocks, "at most 200 rocks"},
      {"rocks=3-4&from=3-4", "a rock stands there"},
      {"rocks=3-0&from=4-0", "has no move"},
      {"steps=1-2.2-1&from=1-1", "has no move"}};
  test::Player player("#/");
  for (const auto& [keys, cause] : cases) {
    for (const char* view : {"play?", "task?kind=win&"})
      EXPECT_NE(player.open(concat({"#/queen/", view, keys})).find(cause), std::string::npos) << view << keys;
  }
}

TEST(QueenSteps, PlayFollowsTheStepsAndTheRocks) {
  test::Player player("#/queen/play?steps=1-0r.1-2&rocks=1-4&from=4-4&opponent=human");
  std::vector<std::string> legal = player.legal_moves();
  std::ranges::sort(legal);
  EXPECT_EQ(legal, (std::vector<std::string>{"2-4", "3-2", "3-4"}));
  EXPECT_NE(player.play("0-4").find("a rock is in the way"), std::string::npos);
  EXPECT_NE(player.play("3-3").find("none of the piece’s steps"), std::string::npos);
  EXPECT_EQ(player.play("3-2"), "");
  EXPECT_EQ(player.field("steps"), "1-0r.1-2");
  EXPECT_EQ(player.field("rocks"), "1-4");
}

TEST(QueenSteps, StepsThatHaveANameAreThatPiece) {
  test::Player player("#/queen/play?steps=0-1R.1-0.1-0r&rocks=11-15");
  EXPECT_EQ(player.field("piece"), "rook");
  EXPECT_EQ(player.field("from"), "12-15");
}

TEST(QueenSteps, MarkingTakesTheSquaresWithOrWithoutTheStars) {
  for (const char* marks : {"303-304-403-404", "1-101-303-304-403-404"}) {
    test::Player player("#/queen/task?kind=mark&steps=1-2.2-1&upto=4");
    EXPECT_EQ(player.play(marks), "");
    EXPECT_TRUE(player.shows("none is missing")) << marks;
  }
}

}  // namespace
}  // namespace kavics::queen
