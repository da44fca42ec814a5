// What every step of every Why must do.
#include <gtest/gtest.h>

#include "app/games.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

struct WhyCase {
  std::string game;
  std::string language;
};

std::vector<WhyCase> every_why() {
  std::vector<WhyCase> cases;
  for (const Game* game : all_games()) {
    for (const std::string_view language : kLanguages)
      cases.push_back({std::string(game->id), std::string(language)});
  }
  return cases;
}

class Whys : public testing::TestWithParam<WhyCase> {
 protected:
  static std::string link() {
    return concat({"#/", GetParam().game, "/why?seed=2&lang=", GetParam().language});
  }
  static bool is_open(Player& player) { return player.reports(R"("view":"why")"); }
  static std::string argument(Player& player) {
    const auto part = static_cast<char>(parse_count(player.field("part")).value_or(1));
    const std::string letter = part > 1 ? std::string(1, static_cast<char>('a' + part - 1)) : "";
    return player.app().ui().say(concat({GetParam().game, ".why.", player.field("step"), letter, ".text"}));
  }
};

TEST_P(Whys, AskBeforeTheyTellAndAreSoundAtEverySize) {
  int turn = 0;
  Player player(link());
  for (; is_open(player); player.activate("why/next")) {
    SCOPED_TRACE(player.app().link());
    EXPECT_FALSE(player.shows(argument(player)));
    EXPECT_EQ(faults_at_sizes(player, sizes_for(GetParam().language, turn++)), Faults());
    player.activate("why/show");
    ASSERT_EQ(player.open(player.app().link()), "");
    EXPECT_TRUE(player.find("why/verdict"));
    EXPECT_TRUE(player.shows(argument(player)));
    EXPECT_EQ(faults_at_sizes(player, sizes_for(GetParam().language, turn++)), Faults());
  }
}

TEST_P(Whys, HaveOneRightPredictionAndAReplyToEveryOther) {
  Player player(link());
  for (; is_open(player); player.activate("why/next")) {
    const std::string step = player.app().link();
    int right = player.find("why/option/1") ? 0 : 1;
    for (int option = 1; player.find(concat({"why/option/", option})); ++option) {
      player.activate(concat({"why/option/", option}));
      EXPECT_EQ(faults_of(player.app().ui()), Faults()) << player.app().link();
      const bool is_right = player.shows(argument(player));
      player.open(step);
      if (!is_right) continue;
      ++right;
      const std::string name = player.node(concat({"why/option/", option})).label;
      player.activate("why/show");
      EXPECT_NE(player.node("why/verdict").label.find(name), std::string::npos) << step;
      player.open(step);
    }
    EXPECT_EQ(right, 1) << step;
  }
}

TEST_P(Whys, ListTheirStepsAndKeepAnAnswerThroughAJump) {
  Player player(link());
  const std::string told = argument(player);
  player.activate("steps/3");
  EXPECT_EQ(player.field("step"), "3");
  player.open(link());
  player.activate("why/show");
  player.activate("why/next");
  player.activate("steps/1");
  EXPECT_TRUE(player.shows(told));
}

// The answer stands beside the figure, so the figure must begin with the question's own numbers.
TEST(Why, AFigureBeginsAsItsQuestionStood) {
  for (const auto& [step, shown] : {std::pair{"trick/why?step=4", "4 of hearts, start"},
                                    {"coins/why?step=3&part=2", "only be: one odd coin."},
                                    {"triangle/why?step=3", "0.583"},
                                    {"triangle/why?step=4", "No other b"},
                                    {"triangle/why?step=5", "1 + r = 2.60"}}) {
    Player player(concat({"#/", step, "&shown=1"}));
    std::string figure;
    for (const Node& node : player.nodes()) {
      if (node.parent == "figure" || node.id.ends_with("/remark")) figure += node.label + "\n";
    }
    std::erase(figure, '\xC2');
    std::ranges::replace(figure, '\xA0', ' ');
    EXPECT_NE(figure.find(shown), std::string::npos) << step << ": " << figure;
  }
}

TEST(Why, AnAnswerThatHasBeenPlayedSpeaksOfTheStageThatItLeft) {
  for (const auto& [step, said] : {std::pair{"fibonacci/why?step=7", "After"},
                                   {"nim/why?step=7", "After"},
                                   {"queen/why?step=8", "After"},
                                   {"split/why?step=8", "After"},
                                   {"split/why?step=5", "Winning here"},
                                   {"coins/why?step=9", "not one of them won"}}) {
    Player player(concat({"#/", step, "&seed=5&shown=1"}));
    EXPECT_NE(player.node("why/verdict").label.find(said), std::string::npos) << step;
  }
}

TEST(Why, AnAnswerIsGivenOnlyWhileItsFigureStandsAsAsked) {
  for (const auto& [step, slider] :
       {std::pair{"split/why?step=5", "other"}, {"fibonacci/why?step=3&part=4", "count"}}) {
    Player player(concat({"#/", step, "&shown=1"}));
    player.tap(concat({slider, "/more"}));
    EXPECT_FALSE(player.find("why/verdict")) << step;
    ASSERT_EQ(player.open(player.app().link()), "");
    EXPECT_FALSE(player.find("why/verdict")) << step;
    player.tap(concat({slider, "/less"}));
    EXPECT_TRUE(player.find("why/verdict")) << step;
  }
}

TEST(Explore, LeadsOnToALawOfHerOwnAndThenToWhy) {
  Player player("#/race/explore", {1024, 1000});
  player.tap("explore/guess");
  EXPECT_FALSE(player.find("explore/why"));
  player.type("guess", "n = 3 or n = 10 or n = 33");
  player.tap("guess/check");
  player.tap("explore/why");
  EXPECT_TRUE(player.reports(R"("view":"why")"));
}

INSTANTIATE_TEST_SUITE_P(Every, Whys, testing::ValuesIn(every_why()),
                         [](const auto& each) { return each.param.game + "_" + each.param.language; });

}  // namespace
}  // namespace kavics::test
