// What the queen's Why says, against a search.
#include <gtest/gtest.h>

#include "support/player.h"
#include "support/search.h"

namespace kavics::queen {
namespace {

using test::Player;
using Place = std::pair<int, int>;

// The winning squares above the diagonal, in order, as far as column 41.
std::vector<Place> searched_pairs() {
  test::Search<Place> search([](Place at) {
    std::vector<Place> all;
    for (int step = 1; step <= std::max(at.first, at.second); ++step) {
      for (const Place& to : {Place{at.first - step, at.second}, Place{at.first, at.second - step},
                              Place{at.first - step, at.second - step}}) {
        if (to.first >= 0 && to.second >= 0) all.push_back(to);
      }
    }
    return all;
  });
  std::vector<Place> pairs;
  for (int x = 1; x <= 41; ++x) {
    for (int y = x; y <= 2 * x; ++y) {
      if (search.is_lost({x, y})) pairs.emplace_back(x, y);
    }
  }
  return pairs;
}

TEST(QueenWhy, EveryCountIsThatOfTheSearchedSquares) {
  const std::vector<Place> pairs = searched_pairs();
  for (const int part : {1, 3, 4}) {
    Player player(concat({"#/queen/why?shown=1&step=6&part=", part}));
    while (!player.node("bound/less").disabled) player.activate("bound/less");
    for (int bound = 2; bound <= 41; ++bound) {
      const auto a = std::ranges::count_if(pairs, [bound](Place pair) { return pair.first < bound; });
      const auto b = std::ranges::count_if(pairs, [bound](Place pair) { return pair.second < bound; });
      EXPECT_TRUE(player.shows(
          part == 1 ? concat({"list a has ", a, " and list b has ", b, ". Compare ", bound, "/φ ≈ ", a, "."})
                    : concat({a, " + ", b, " = ", a + b})))
          << part << ", " << bound;
      if (bound < 41) player.activate("bound/more");
    }
  }
}

TEST(QueenWhy, TheRuleAndTheFormulaGiveTheSearchedSquares) {
  const std::vector<Place> pairs = searched_pairs();
  for (const int step : {3, 5}) {
    Player player(concat({"#/queen/why?shown=1&step=", step}));
    while (!player.node("pairs/less").disabled) player.activate("pairs/less");
    for (int n = 1; n <= 15; ++n) {
      const auto [a, b] = pairs[n - 1];
      EXPECT_TRUE(player.shows(step == 3 ? concat({"b = ", a, " + ", n, " = ", b})
                                         : concat({"so a = ", a, "; and ", n, " × φ² ≈ ", b, "."})))
          << step << ", " << n;
      if (n < 15) player.activate("pairs/more");
    }
  }
}

TEST(QueenWhy, TheKeyboardChoosesSquaresAndPansTheMap) {
  const std::vector<Place> pairs = searched_pairs();
  Player player("#/queen/why?shown=1&step=7");
  player.focus("map/marker");
  for (int n = 3; n <= count_of(pairs); ++n) {
    player.press("ArrowRight");
    const auto [a, b] = pairs[n - 1];
    EXPECT_TRUE(player.shows(concat({"Pair ", n, " after the corner: (", a, ", ", b, ")"})));
  }
  player.press("Enter");
  EXPECT_TRUE(player.shows("(65, 40)"));
  for (int leaps = 0; leaps < 10; ++leaps) player.press("ArrowUp");
  // A tap finds the same square again only if the map has followed it.
  const std::string far = player.node("map/marker").label;
  player.tap("map/marker");
  EXPECT_EQ(player.node("map/marker").label, far);
  EXPECT_TRUE(player.shows("Pair 105 "));
  EXPECT_EQ(player.field("step"), "7");
}

}  // namespace
}  // namespace kavics::queen
