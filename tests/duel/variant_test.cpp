// Rules that a pupil has changed, in every duel.
#include <gtest/gtest.h>

#include "app/games.h"
#include "games/fibonacci/model/rules.h"
#include "games/split/model/rules.h"
#include "impartial/match.h"
#include "support/playing.h"
#include "support/soundness.h"
#include "ui/variant.h"

namespace kavics::test {
namespace {

std::vector<std::string> every_duel() {
  std::vector<std::string> ids;
  for (const Game* game : all_games()) {
    const Keys keys = game->views[0].keys;
    if (std::ranges::find(keys, "last", &Key::name) != keys.end()) ids.emplace_back(game->id);
  }
  return ids;
}

class Variants : public testing::TestWithParam<std::string> {
 protected:
  static std::string link(std::string_view rest) { return concat({"#/", GetParam(), "/", rest}); }
  static Keys keys() { return find_view(*Link::parse(link("why")))->keys; }
};

TEST_P(Variants, EveryWordOfTheSentenceStepsThroughItsValuesAndComesBack) {
  for (const std::string_view language : kLanguages) {
    Player player(link(concat({"play?seed=1&lang=", language})),
                  language == "hu" ? kLeastPortrait : kLeastLandscape);
    player.activate("new-game");
    const std::string standard = player.node("setup/sentence").label;
    for (const Key* key : keys()) {
      // These are drawn in the workshop, and have no list of values.
      if (key->name == "steps" || key->name == "rocks") continue;
      int taps = 0;
      do {
        player.activate(concat({"setup/", key->name}));
        EXPECT_EQ(faults_of(player.app().ui()), Faults());
      } while (++taps < 20 && player.node("setup/sentence").label != standard);
      EXPECT_TRUE(taps > 1 && taps < 20) << key->name;
    }
  }
}

TEST_P(Variants, TheLastMoveLosesInPlayAndInAllItsWords) {
  Player player(link("play?seed=1&opponent=human"));
  for (const char* id : {"new-game", "setup/last", "setup/confirm"}) player.activate(id);
  ASSERT_EQ(player.field("last"), "loses");
  EXPECT_TRUE(player.node("status").label.ends_with("loses."));
  for (int step = 0; step < 2; ++step) player.activate("hint");
  EXPECT_TRUE(player.shows("Try the smallest games first."));
  player.activate("rules");
  EXPECT_TRUE(player.shows("This is not the standard rule."));
  player.activate("rules-sheet/close");

  Random random(2);
  play_to_end(player, random);
  const std::string moves = player.field("moves");
  EXPECT_TRUE(
      player.reports(split(moves, '.').size() % 2 == 0 ? R"("winner":"first")" : R"("winner":"second")"));
  player.activate("review-open");
  EXPECT_EQ(faults_of(player.app().ui()), Faults());
}

TEST_P(Variants, ExploreShowsTheRuleAndWhySaysThatItExplainsAnother) {
  Player player(link("play?last=loses"));
  player.activate("view/explore");
  EXPECT_EQ(player.field("tool") + " " + player.field("last"), "guess loses");
  player.activate("guess/truth");
  const std::string winning = player.node("guess/picture").label;
  player.activate("rule/last");
  EXPECT_NE(player.node("guess/picture").label, winning);
  player.activate("rule/last");
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.activate("view/why");
  EXPECT_TRUE(player.shows("explain the standard rule"));
  player.activate("why/next");
  player.activate("view/play");
  EXPECT_EQ(player.field("last"), "loses");

  player.open(link("play?seed=2"));
  player.activate("view/why");
  EXPECT_FALSE(player.shows("explain the standard rule"));
}

INSTANTIATE_TEST_SUITE_P(Every, Variants, testing::ValuesIn(every_duel()),
                         [](const auto& each) { return each.param; });

TEST(Variant, PastTheLimitOfASearchTheOpenGameIsKept) {
  Player player("#/split/play?heaps=60&seed=1");
  const std::string game = player.app().link();
  EXPECT_NE(player.open("#/split/play?heaps=26-25&last=loses").find("the limit is 50"), std::string::npos);
  for (const char* id : {"alert/close", "new-game", "setup/last"}) player.activate(id);
  EXPECT_TRUE(player.shows("the limit is 50 pebbles in all. Choose fewer first."));
  EXPECT_EQ(player.app().link(), game);
}

TEST(Variant, AnyFactorOfFibonacciNimEqualsASearchOfEveryCap) {
  constexpr int kMost = 300;
  for (int times = 1; times <= fibonacci::kMostTimes; ++times) {
    // The least take that wins each pile.
    std::vector<int> least{INT32_MAX};
    for (int pebbles = 1; pebbles <= kMost; ++pebbles) {
      int take = 1;
      while (least[pebbles - take] <= times * take) ++take;
      least.push_back(take);
      const fibonacci::FibonacciRules rules{.times = times};
      ASSERT_TRUE(rules.is_lost({pebbles, take - 1}) && !rules.is_lost({pebbles, take}))
          << times << " " << pebbles;
    }
  }
}

TEST(Variant, WhereTheLastCutLosesThePatternFailsAt48) {
  std::vector<int> second_wins;
  for (int heap = 50; heap >= 42; --heap) {
    Match<splitting::SplitRules> match({{heap}}, Last::loses);
    if (match.is_lost_at(0)) second_wins.push_back(heap);
  }
  EXPECT_EQ(second_wins, (std::vector{50, 45, 42}));
}

TEST(Refusals, OfATapAreInWordsAndNotInALinksNotation) {
  Player heaps("#/split/play?heaps=4");
  heaps.tap("split/4/2");
  EXPECT_EQ(heaps.node("status/alert").label, "That would make 2 and 2, and equal parts are forbidden.");
  Player race("#/race/play?target=1000&form=pebbles&opponent=human&moves=1.3.9");
  for (const char* id : {"keypad/2", "keypad/0", "confirm"}) race.tap(id);
  EXPECT_EQ(race.node("status/alert").label, "You may take 1 to 18 pebbles now.");
}

TEST(RaceHint, SpeaksOfTheLastRungOnlyWhileItLiesAhead) {
  for (int target = 1; target <= 30; ++target) {
    Player player;
    for (int said = 0; said < target; ++said) {
      player.open(concat({"#/race/play?target=", target, "&said=", said}));
      for (int step = 0; step < 2; ++step) player.activate("hint");
      const bool is_in_reach = std::max(3 * said, 1) >= target;
      EXPECT_EQ(player.shows("with this very move"), is_in_reach);
      EXPECT_EQ(player.shows("How do you make sure"), 3 * (said + 1) < target);
      if (is_in_reach) break;
    }
  }
}

}  // namespace
}  // namespace kavics::test
