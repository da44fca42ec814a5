// What every round must do: keep the focus in its place, give hints that can be followed, and stay calm.
#include <gtest/gtest.h>

#include "support/playing.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

std::string focused(Player& player) { return player.app().ui().focused(); }

// A control that has gone leaves the focus to the page, which puts it on the stage.
void expect_focus_on_the_game(Player& player) {
  for (const char* id : {"home", "map", "menu", "share"})
    EXPECT_NE(focused(player), id) << player.app().link();
}

class Levels : public testing::TestWithParam<TaskCase> {};

TEST_P(Levels, KeepTheFocusOnTheBoardAndThenGiveItToTheNextLevel) {
  Player player(GetParam().link + "&seed=2");
  player.focus("stage");
  const Task::Actions solution = Posed(player.app().link()).task().solution();
  for (const std::string& action : solution) {
    EXPECT_TRUE(!player.find(focused(player)) || player.is_on_stage(focused(player))) << focused(player);
    ASSERT_EQ(player.play(action), "");
  }
  if (player.shows("finish the game")) {
    EXPECT_TRUE(!player.find(focused(player)) || player.is_on_stage(focused(player))) << focused(player);
    EXPECT_TRUE(player.can_reach("task/next"));
  } else {
    EXPECT_EQ(focused(player), "task/next");
  }
}

TEST_P(Levels, ShowTheQuestionAgainFromWhereHintWas) {
  Player player(GetParam().link + "&seed=2", kLeastSquare);
  EXPECT_EQ(faults_of(player.app().ui()), Faults());
  const std::string question = player.node("prompt").label;
  const Point hint = player.node("hint").rect.centre();
  player.tap("hint");
  const std::string first = player.node("prompt").label;
  // In the first part the board asks the question.
  if (Posed(player.app().link()).task().is_in_first_part()) {
    EXPECT_EQ(player.find("question"), nullptr);
    return;
  }
  EXPECT_TRUE(player.node("question").contains(hint));
  EXPECT_EQ(faults_of(player.app().ui()), Faults());
  player.tap("question");
  EXPECT_EQ(player.node("prompt").label, question);
  player.tap("question");
  EXPECT_EQ(player.node("prompt").label, first);
  EXPECT_EQ(player.field("hinted"), "1");
}

// None of this draws anything.
TEST_P(Levels, GiveTheAnswerAwayOnlyInTheStepThatSaysSo) {
  Player words;
  const Catalogue& strings = words.app().ui();
  Posed posed(GetParam().link + "&seed=2");
  Round& round = posed.round();
  const std::string question = round.prompt(strings).text;
  const int steps = round.hint_steps();
  ASSERT_GE(steps, 2);
  for (int step = 1; step <= steps; ++step) {
    EXPECT_EQ(round.take_hint().reveals, step == steps);
    EXPECT_NE(round.prompt(strings).text, question);
    if (step < steps) {
      EXPECT_NE(round.prompt(strings).text, posed.task().answer(strings));
    }
  }
  EXPECT_FALSE(round.take_hint().is_help);
  EXPECT_EQ(round.prompt(strings).text, question);
}

INSTANTIATE_TEST_SUITE_P(Every, Levels, testing::ValuesIn(every_level()),
                         [](const auto& each) { return each.param.name; });

class FreePlay : public testing::TestWithParam<PlayCase> {};

TEST_P(FreePlay, NeverSendsTheFocusToTheBarAndEndsOnTheNextThing) {
  Random random(4);
  Player player(GetParam().link);
  player.focus("stage");
  if (make_move(player, random)) expect_focus_on_the_game(player);
  play_to_end(player, random);
  player.wait(2000);
  expect_focus_on_the_game(player);
  const Node& next = player.node(focused(player));
  EXPECT_TRUE(next.is_control() && !next.disabled && !player.is_on_stage(next.id)) << next.id;
}

TEST_P(FreePlay, LeavesNoHalfOfNewGameEmpty) {
  Player player(GetParam().link);
  press_panel(player, "new-game");
  const Rect card = player.node("setup").rect;
  float end = card.y;
  for (const Node& node : player.nodes()) {
    if (node.parent == "setup") end = std::max(end, node.rect.bottom());
  }
  EXPECT_GT(end, card.centre().y);
}

INSTANTIATE_TEST_SUITE_P(Every, FreePlay, testing::ValuesIn(every_play()),
                         [](const auto& each) { return each.param.name; });

// The first move that the last hint names, as a pupil reads it.
std::string hinted_move(Player& player, const std::string& link) {
  for (int step = 0; step < 3; ++step) player.activate("hint");
  std::string named = player.node("prompt").label;
  if (named.find("Go second") != std::string::npos) return "second";
  named = named.substr(named.rfind(": ") + 2);
  named = named.substr(0, std::min(named.find(" or "), named.size() - 1));
  const Posed posed(link);
  for (const std::string& move : player.legal_moves()) {
    if (posed.task().name_of(player.app().ui(), move) == named) return move;
  }
  throw std::runtime_error("no move is called " + named + " at " + player.app().link());
}

TEST(Hints, BeatThePerfectComputerUnderEveryRuleIfTheyAreFollowed) {
  constexpr std::string_view kRules[] = {"queen/task?from=5-7",
                                         "queen/task?from=3-5",
                                         "queen/task?from=4-6&piece=rook",
                                         "queen/task?from=4-5&piece=king",
                                         "race/task?target=20",
                                         "race/task?target=15&times=2",
                                         "split/task?heaps=9",
                                         "split/task?heaps=7&equal=yes",
                                         "fibonacci/task?pile=12",
                                         "fibonacci/task?pile=9&times=1",
                                         "nim/task?heaps=3",
                                         "nim/task?heaps=1-2-3",
                                         "nim/task?heaps=4-7&take=1.3.4"};
  for (const std::string_view rule : kRules) {
    for (const std::string_view last : {"wins", "loses"}) {
      const std::string link = concat({"#/", rule, "&kind=win&seed=1&last=", last});
      Player player(link);
      while (player.reports(R"("tries":0)")) ASSERT_EQ(player.play(hinted_move(player, link)), "") << link;
      EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)")) << player.app().link();
    }
  }
}

TEST(Hints, WinTheCoinsBlindfoldedIfTheyAreFollowed) {
  for (const auto& [table, most] : {std::pair{"n=2", 1}, {"n=4", 7}, {"n=4&goal=heads", 15}}) {
    Player player(concat({"#/coins/play?opponent=perfect&seed=1&", table}));
    for (int flips = 0; flips < most; ++flips) {
      for (const char* id : {"hint", "hint", "hint", "flip"}) player.activate(id);
    }
    EXPECT_TRUE(player.reports(R"("winner":"first")")) << table;
  }
}

TEST(RoundScreen, ABoxKeepsItsNumberUnderASheet) {
  for (const char* opener : {"menu", "new-game"}) {
    Player player("#/triangle/play?sides=17-19-23");
    player.tap(opener);
    ASSERT_EQ(player.find("triangle/side-a"), nullptr);
    std::vector<std::string> shapes;
    player.app().ui().paint.sketch_into(&shapes);
    player.draw();
    EXPECT_NE(join(shapes, "").find(R"("17")"), std::string::npos) << opener;
  }
}

TEST(RoundScreen, ADialogTakesThePlaceOfTheRoundUntilItIsClosed) {
  Player player("#/queen/play?from=3-4&opponent=human");
  const Point square = player.node("queen/1-2").rect.centre();
  player.focus("menu");
  player.activate("menu");
  EXPECT_TRUE(player.legal_moves().empty());
  player.activate("rules");
  EXPECT_NE(player.node("status").label.find(player.app().ui().say("queen.rules.1")), std::string::npos);
  player.press("Escape");
  EXPECT_EQ(focused(player), "menu");

  player.tap("menu");
  player.touch(PointerEvent::Phase::down, 0, square);
  player.touch(PointerEvent::Phase::up, 0, square);
  EXPECT_EQ(player.find("menu-sheet"), nullptr);
  EXPECT_EQ(player.field("moves"), "");
}

}  // namespace
}  // namespace kavics::test
