// What the screen adds to every round: Pebble, sound, the example, the medal and the tools.
#include <gtest/gtest.h>

#include "app/games.h"
#include "play/path.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

constexpr Point kHandset{390, 844};

std::string level_link(const Game& game, int level) {
  return concat({"#/", game.id, "/path?seed=1&level=", level});
}

bool is_startled_after(std::string_view start, std::string_view move) {
  Player words;
  Posed posed(concat({"#/queen/play?opponent=perfect&seed=1&from=", start}));
  EXPECT_FALSE(posed.round().take(move));
  return posed.round().prompt(words.app().ui()).is_pebble_trapped;
}

TEST(Pebble, IsStartledOnlyWhenItsLossIsPlain) {
  EXPECT_TRUE(is_startled_after("3-4", "1-2"));
  EXPECT_FALSE(is_startled_after("3-4", "3-3"));
  // It has lost here too, but a child cannot see that yet.
  EXPECT_FALSE(is_startled_after("4-6", "3-5"));
}

TEST(Pebble, IsSorryOnlyAboutAnAnswerThatIsShownToBeWrong) {
  Player words;
  const auto is_miss = [&words](const Posed& posed) {
    return posed.round().prompt(words.app().ui()).tone == Tone::miss;
  };
  Posed move("#/queen/task?kind=move&from=3-4");
  EXPECT_FALSE(move.round().take("3-3"));
  EXPECT_TRUE(is_miss(move));
  move.round().act(Action::press("task/again"));
  EXPECT_FALSE(is_miss(move));

  // In a whole game the same move is not judged until Pebble has won.
  Posed game("#/queen/task?kind=win&from=3-4");
  EXPECT_FALSE(game.round().take("3-3"));
  EXPECT_FALSE(is_miss(game));
  game.round().settle();
  EXPECT_TRUE(is_miss(game));
}

TEST(Example, ShowsAGestureBesideTheStageAndChangesNothing) {
  for (const Game* game : all_games()) {
    if (game->chapters[0].part != 1) continue;
    for (const Point size : {Point{1024, 768}, kHandset}) {
      for (const bool is_still : {true, false}) {
        Player player(level_link(*game, order_of_play(*game)[0]), size, is_still);
        player.wait(1000);
        const std::string link = player.app().link();
        SCOPED_TRACE(link);
        ASSERT_NE(player.find("example"), nullptr);
        EXPECT_TRUE(player.node("example").rect.clipped(player.node("stage").rect).empty());
        for (int frame = 0; frame < 50; ++frame) player.draw(200);
        EXPECT_FALSE(player.app().ui().motion.next_wake());
        EXPECT_EQ(player.app().link(), link);
        EXPECT_EQ(faults_of(player.app().ui()), Faults());
        solve(player);
        EXPECT_EQ(player.find("example"), nullptr);
      }
    }
  }
}

TEST(Example, ShowsHowToLetPebbleBeginWhereAChapterOpensWithThat) {
  for (const char* link : {"#/fibonacci/path?level=3", "#/race/path?level=17", "#/nim/path?level=14"}) {
    Player player(concat({link, "&seed=1"}));
    player.wait(1000);
    EXPECT_NE(player.find("example"), nullptr) << link;
  }
  Player player("#/race/path?level=14&seed=1");
  player.wait(1000);
  EXPECT_EQ(player.find("example"), nullptr);
}

TEST(Medal, ComesWithTheLevelThatEndsAChapterOrTheFirstPart) {
  const Game& game = *find_game("coins");
  std::vector<std::string> wanted;
  std::vector<std::string> seen;
  Player player;
  for (const Chapter& chapter : game.chapters) {
    if (chapter.part != 1) break;
    // Backwards, since nothing is locked.
    for (int place = count_of(chapter.levels()); place-- > 0;) {
      ASSERT_EQ(player.open(level_link(game, chapter.levels()[place])), "");
      solve(player);
      seen.push_back(player.find("medal") ? player.node("medal").label : "");
      wanted.emplace_back(place == 0 ? "Chapter done!" : "");
    }
  }
  wanted.back() = "Part one done!";
  EXPECT_EQ(seen, wanted);
}

TEST(Tools, ASlowSecondTapOnNewGameStartsNothing) {
  for (const Point size : {Point{1024, 768}, Point{768, 1024}, kHandset, Point{640, 480}, Point{462, 500}}) {
    Player player("#/queen/play?from=11-15&opponent=human&moves=11-14", size);
    const Point spot = player.node("new-game").rect.centre();
    player.tap("new-game");
    EXPECT_FALSE(player.node("setup/confirm").contains(spot)) << size.x;
  }
}

TEST(Tools, AHintThatIsReadAgainAfterAReloadCountsOnce) {
  Player player("#/queen/play?from=11-15&opponent=human");
  for (const char* counted : {"2", "4"}) {
    player.activate("hint");
    ASSERT_EQ(player.open(player.app().link()), "");
    player.activate("hint");
    player.activate("hint");
    EXPECT_EQ(player.field("hinted"), counted);
    player.play(player.legal_moves().front());
  }
}

TEST(Tools, RulesNameKeysOnlyAwayFromATouchScreen) {
  Player player("#/queen/play");
  player.tap("rules");
  EXPECT_FALSE(player.shows("keyboard"));
  player.press("Escape");
  player.activate("rules");
  EXPECT_TRUE(player.shows("keyboard"));
}

TEST(Status, NamesALevelOnArrivalAndNotAfterAMove) {
  Player player("#/queen/task?kind=win&from=7-9");
  const std::string title = player.app().ui().say("task.win.title");
  EXPECT_NE(player.node("status").label.find(title), std::string::npos);
  player.play("7-8");
  EXPECT_EQ(player.node("status").label.find(title), std::string::npos);
}

TEST(WhySteps, StayAnsweredAfterAVisitToExplore) {
  Player player("#/queen/why");
  for (const char* id : {"why/show", "why/next", "view/explore", "view/why", "why/back"}) player.activate(id);
  EXPECT_NE(player.find("why/verdict"), nullptr);
}

}  // namespace
}  // namespace kavics::test
