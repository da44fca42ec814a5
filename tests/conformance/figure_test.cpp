// What `figure=1` and Share must do, in every game.
#include <gtest/gtest.h>

#include "app/games.h"
#include "app/teacher.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

std::vector<std::string> games_with_figures() {
  std::vector<std::string> ids;
  for (const Game* game : all_games()) ids.emplace_back(game->id);
  return ids;
}

class Figures : public testing::TestWithParam<std::string> {};

TEST_P(Figures, ShowNothingElseFitTheHeightThatTheyAskForAndStoreNothing) {
  for (const char* view : {"play", "explore", "why"}) {
    for (const float width : {358.f, 640.f}) {
      Player player(concat({"#/", GetParam(), "/", view, "?seed=3&figure=1"}), {width, 900});
      player.resize({width, player.app().needed_height()});
      SCOPED_TRACE(player.app().link());
      EXPECT_LE(player.app().needed_height(), width > 600 ? 420 : 540);
      EXPECT_NEAR(player.app().needed_height(), player.app().scale().layout.y * player.app().scale().zoom, 1);
      EXPECT_EQ(faults_of(player.app().ui()), Faults());
      for (const char* id : {"home", "view", "share", "language", "tool", "why/next", "levels", "hint"})
        EXPECT_FALSE(player.find(id)) << id;
      EXPECT_GT(player.node("figure/text").label.size(), player.app().title().size());
      const Rect menu{width - 52, player.app().needed_height() - 54, 44, 44};
      for (const Node& node : player.nodes())
        EXPECT_FALSE(node.is_control() && node.rect.contains(menu.centre())) << node.id;
      EXPECT_TRUE(player.device().entries.empty());
    }
  }
}

TEST_P(Figures, OfWhyComeBackFromTheirLinkAsTheyWereSet) {
  Random random(9);
  Player player(concat({"#/", GetParam(), "/why?seed=1"}));
  const auto remark = [](Player& each) {
    const auto found =
        std::ranges::find_if(each.nodes(), [](const Node& node) { return node.id.ends_with("/remark"); });
    return found->label;
  };
  for (; player.reports(R"("view":"why")"); player.activate("why/next")) {
    player.activate("why/show");
    for (int taps = 0; taps < 2; ++taps) {
      std::vector<std::string> ids;
      for (const Node& node : player.nodes()) {
        const bool is_in_figure = player.node("figure").rect.contains(node.rect.centre());
        if (node.is_control() && !node.disabled && node.role != Role::field && is_in_figure)
          ids.push_back(node.id);
      }
      if (!ids.empty()) player.activate(random.pick(ids));
    }
    Player figure(player.app().link());
    EXPECT_EQ(remark(figure), remark(player)) << player.app().link();
    EXPECT_EQ(figure.app().link(), player.app().link());
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Figures, testing::ValuesIn(games_with_figures()),
                         [](const auto& each) { return each.param; });

TEST(Figure, TakesItsHeightAndWhatIsLitFromItsLink) {
  Player player("#/queen/play?from=5-7&marks=3-5.102&figure=1&height=300", {640, 300});
  EXPECT_EQ(player.app().needed_height(), 300);
  EXPECT_EQ(player.field("marks"), "305.102");
  EXPECT_EQ(player.field("height"), "300");
}

TEST(Figure, HasABoardOfTheSizeThatItsLinkSets) {
  const auto squares_across = [](std::string_view keys) {
    Player player(concat({"#/queen/play?from=2-3&figure=1", keys}), {640, 420});
    return std::lround(player.node("stage").rect.w / player.node("queen/0-3").rect.w);
  };
  EXPECT_EQ(squares_across(""), 8);
  EXPECT_EQ(squares_across("&board=5"), 5);
  EXPECT_EQ(squares_across("&board=2"), 4);
}

TEST(Share, GivesTheGameThatIsBeingSetUp) {
  Player player("#/race/play?target=100&seed=1");
  for (const char* id : {"new-game", "setup/target/more", "share"}) player.activate(id);
  EXPECT_EQ(player.field("target"), "101");
}

TEST(Share, LetsARaceWaitForThePupil) {
  Player teacher("#/dobble/play?seed=1");
  const std::string answer = answer_teacher(teacher.app().ui(), "share", teacher.app().link());
  EXPECT_NE(answer.find("ready=1"), std::string::npos) << answer;
}

}  // namespace
}  // namespace kavics::test
