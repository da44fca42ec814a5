#include "app/modules.h"

#include <gtest/gtest.h>

#include "app/games.h"
#include "support/lessons.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

using Names = std::vector<std::string>;

Link link_to(std::string_view address) { return *Link::parse(address); }

TEST(Modules, ALinkNeedsThatOfItsView) {
  EXPECT_EQ(module_of(link_to("#/coins")), "engine/coins");
  EXPECT_EQ(module_of(link_to("#/queen/path")), "engine/queen-course");
  EXPECT_EQ(module_of(link_to("#/queen/why?step=2")), "engine/queen-study");
  EXPECT_EQ(module_of(link_to("#/")), "engine/home");
  for (const auto* address : {"#/chess/play", "#/queen/nothing"})
    EXPECT_EQ(module_of(link_to(address)), "") << address;
}

TEST(Modules, AFailedDownloadIsAskedForAgainOnlyAfterItIsForgotten) {
  Host host;
  const Link link = link_to("#/race/why");
  EXPECT_EQ(fetch_module(host, link), Arrival::waiting);
  EXPECT_EQ(host.take_requests().size(), 1u);
  host.deliver("engine/race-study", "");
  EXPECT_EQ(fetch_module(host, link), Arrival::failed);
  EXPECT_TRUE(host.take_requests().empty());

  forget_failed_module(host, link);
  EXPECT_EQ(fetch_module(host, link), Arrival::waiting);
  EXPECT_EQ(host.take_requests().size(), 1u);
  host.deliver("engine/race-study", "linked");
  forget_failed_module(host, link);
  EXPECT_EQ(fetch_module(host, link), Arrival::linked);
}

void unlink_games(Player& player) {
  for (const Game* game : all_games()) {
    for (const View& view : game->views)
      player.app().ui().host.forget(module_of({std::string(game->id), std::string(view.name)}));
  }
}

void end_download(Player& player, std::string_view module, bool has_failed = false) {
  player.app().ui().host.deliver(concat({"engine/", module}), has_failed ? "" : "linked");
  player.hear_store();
}

TEST(Modules, HomeThatHasNotComeCanBeAskedForAgain) {
  Player player("#/queen/play");
  player.app().ui().host.forget("engine/home");
  player.open("#/");
  end_download(player, "home", true);
  player.tap("home");
  EXPECT_EQ(player.find("go-on"), nullptr);
  end_download(player, "home");
  EXPECT_NE(player.find("go-on"), nullptr);
}

TEST(Modules, OnlyTheQueensSecondPartAndHerTasksWaitForTheBackwardsPuzzles) {
  EXPECT_EQ(module_of(link_to("#/queen/path?level=35")), "engine/queen-course");
  EXPECT_EQ(module_of(link_to("#/queen/path?level=44")), "engine/queen-advanced");
  EXPECT_EQ(module_of(link_to("#/queen/task")), "engine/queen-advanced");
  Player player;
  Host& host = player.app().ui().host;
  EXPECT_EQ(modules_to_open(host, link_to("#/queen/path")), Names{"engine/queen-course"});
  for (int level = 1; level < 44; ++level) player.storage().write("path/queen", concat({level}));
  EXPECT_EQ(modules_to_open(host, link_to("#/queen/path")), Names{"engine/queen-advanced"});
}

// The games' modules that a lesson's link waits for.
std::string games_for(Player& player, std::string_view address) {
  Names names = modules_to_open(player.app().ui().host, link_to(address));
  names.erase(names.begin());
  for (std::string& name : names) name.erase(0, name.find('/') + 1);
  return join(names, " ");
}

// As the editor gives it out.
std::string checked_lesson(std::string_view more) {
  return concat({plan_of(small_lesson("")).checked_link("play").text(), more});
}

TEST(Modules, ALessonWaitsOnlyForItsOpenItemAndTheTasksThatHaveWork) {
  Player player;
  EXPECT_EQ(games_for(player, "#/lesson/play?ready=1"), "");
  EXPECT_EQ(games_for(player, checked_lesson("")), "");
  EXPECT_EQ(games_for(player, checked_lesson("&name=Anna&item=4")), "race-study");
  EXPECT_EQ(games_for(player, checked_lesson("&name=Anna&item=2&a1=2-1&h3=1")),
            "queen-advanced split-course");
  EXPECT_TRUE(player.device().entries.empty());

  player.open(checked_lesson("&name=Anna&a1=2-1&item=4"));
  EXPECT_EQ(games_for(player, checked_lesson("&name=Anna")), "queen-advanced race-study");
  EXPECT_EQ(games_for(player, checked_lesson("&name=Anna&embed=1&item=2")), "");
  EXPECT_EQ(games_for(player, "#/lesson/play?ready=4&numbers=own&name=Anna&item=2"), "dobble-course");
}

TEST(Modules, ALessonThatWasWrittenByHandWaitsForAllItsItems) {
  Player player;
  EXPECT_EQ(games_for(player, small_lesson("")), "queen-advanced split-course race-study queen");
}

TEST(Modules, AnItemWaitsForItsGameAndCanBeTriedAgainOrSkipped) {
  Player player;
  unlink_games(player);
  player.open(checked_lesson("&name=Anna&item=2"));
  player.tap("lesson/next");
  EXPECT_TRUE(player.shows("Loading"));
  end_download(player, "split-course", true);
  EXPECT_TRUE(player.shows("could not be downloaded"));
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.tap("lesson/retry");
  EXPECT_TRUE(player.shows("Loading"));
  end_download(player, "split-course", true);
  player.tap("lesson/back");
  player.tap("lesson/next");
  EXPECT_TRUE(player.shows("Loading"));
  end_download(player, "split-course");
  EXPECT_EQ(player.play("6-2"), "");
}

TEST(Modules, NoScoreIsShownOrToldUntilAllTheWorkHasBeenMarked) {
  Player first(checked_lesson("&name=Anna&a1=2-1&a3=6-2&item=2"));
  Player player("", first);
  unlink_games(player);
  player.open(checked_lesson(""));
  player.tap("lesson/resume");
  end_download(player, "queen-advanced");
  EXPECT_EQ(player.find("hand-in"), nullptr);
  EXPECT_EQ(player.field("name"), "");
  EXPECT_EQ(player.take_events(), Names());

  end_download(player, "split-course");
  EXPECT_EQ(player.take_events(), Names{R"({"score":50,"kind":"score"})"});
  EXPECT_EQ(hand_in_of(player), hand_in_of(first));
}

TEST(Modules, WorkFromAnotherTabWaitsForItsGame) {
  Player player;
  unlink_games(player);
  player.open(checked_lesson("&name=Anna&item=2"));
  Player(checked_lesson("&name=Anna&item=1"), player).play("2-1");
  player.hear_store();
  EXPECT_TRUE(player.shows("Loading"));
  end_download(player, "queen-advanced");
  EXPECT_TRUE(player.reports(R"("score":50)"));
  EXPECT_EQ(player.field("a1"), "2-1");
}

TEST(Modules, ABadItemOfACheckedLessonSaysSoAndKeepsNobodyFromTheOthers) {
  const std::string written = lesson_of({"queen/task?kind=move&from=2-4", "nim/task?kind=move&heaps=x"});
  Player player(plan_of(written).checked_link("play").text() + "&name=Anna");
  EXPECT_NE(player.open(written), "");
  player.play("2-1");
  player.tap("lesson/next");
  EXPECT_TRUE(player.shows("This item cannot be opened"));
  EXPECT_TRUE(player.shows("heaps=x"));
  EXPECT_TRUE(Player(player.app().link()).reports(R"("score":50)"));
}

}  // namespace
}  // namespace kavics::test
