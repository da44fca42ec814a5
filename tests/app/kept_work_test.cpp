// Work that no link, reload or other tab may cost a child.
#include <gtest/gtest.h>

#include "store/cargo.h"
#include "support/playing.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

TEST(KeptWork, ALinkToAnotherToolLeavesHerWorkWhereItWas) {
  struct Case {
    std::string_view made, tool, link, other_tool, key, value;
  };
  constexpr Case kCases[] = {
      {"dobble/explore?topic=grid&built3=1.2.3", "build", "dobble/explore?topic=formula&symbols=7", "fano",
       "built", "1.2.3"},
      {"coins/explore?tool=graph&plan=0101.0011", "plan", "coins/explore?tool=graph&n=4", "holdout", "plan",
       "0101.0011"},
      {"nim/explore?tool=binary&guess=n=1", "guess", "nim/explore?take=any", "period", "guess", "n=1"},
      {"fibonacci/explore?tool=map&blocks=101", "blocks", "fibonacci/explore?tool=map", "watch", "blocks",
       "101"},
      {"trick/explore?numbers=1-2-3-4-5", "big", "trick/explore?tool=limit", "orders", "numbers",
       "1-2-3-4-5"},
  };
  for (const Case& each : kCases) {
    Player player(concat({"#/", each.made}));
    player.activate(concat({"tool/", each.tool}));
    ASSERT_EQ(player.open(concat({"#/", each.link})), "");
    EXPECT_FALSE(player.find("bring-back")) << each.link;
    player.activate(concat({"tool/", each.other_tool}));
    Player later(concat({"#/", each.link.substr(0, each.link.find('?'))}), player);
    later.activate(concat({"tool/", each.tool}));
    EXPECT_EQ(later.field(each.key), each.value) << each.link;
  }
}

TEST(KeptWork, WhatALinkOrAnotherTabDisplacesInExploreComesBack) {
  Player player("#/coins/explore?plan=0101.0011");
  Player other("#/coins/explore?n=4&plan=0001", player);
  player.activate("tool/graph");
  ASSERT_EQ(player.open("#/coins/explore?n=4&lang=hu"), "");
  EXPECT_EQ(player.field("plan"), "");
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.activate("bring-back");
  EXPECT_EQ(player.field("plan"), "0101.0011");

  other.activate("tool/holdout");
  Player later("#/coins/explore", player);
  for (const char* plan : {"0101.0011", "0001"}) {
    later.activate("earlier/1");
    EXPECT_EQ(later.field("plan"), plan);
    EXPECT_FALSE(later.find("earlier/2"));
  }
}

TEST(KeptWork, ATeachersWordsWaitThroughAReloadAndAtHomeBesideHerOwnGame) {
  Random random(3);
  Device tab;
  Player player("#/dobble/play?symbols=3&seed=1");
  player.app().ui().host.tab().attach(tab);
  make_move(player, random);
  const std::string own = player.field("moves");
  ASSERT_EQ(player.open("#/dobble/play?symbols=3&ready=1&words=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag"), "");
  const std::string words = player.field("words");
  player.activate("level/11");

  Player reloaded(player.app().link(), player);
  reloaded.app().ui().host.tab().attach(tab);
  reloaded.activate("level/free");
  EXPECT_EQ(reloaded.field("words"), words);
  reloaded.activate("home");
  reloaded.activate("home/dobble");
  EXPECT_EQ(reloaded.field("words"), words);
  EXPECT_TRUE(brings_back(reloaded, game_in(reloaded.storage().read("dobble/play"))));
  EXPECT_EQ(reloaded.field("moves"), own);
}

TEST(KeptWork, AnsweredStepsOfWhyStayWithThePlayerAndMerge) {
  Player one("#/trick/why?step=1");
  one.activate("why/option/2");
  Player two("#/trick/why?step=2", {1024, 768}, true, std::make_shared<Device>(1));
  two.activate("why/show");
  Cargo cargo{two.app().ui().host.device().list("")};
  unload(cargo, one.app().ui().host.device(), true);

  // A second go that is left unfinished does not undo the answer.
  Player later("#/trick/why?step=1", one);
  later.activate("why/option/1");
  later.activate("why/next");
  EXPECT_EQ(later.field("shown"), "1");
  later.activate("why/back");
  EXPECT_EQ(later.field("moves"), "2");

  ASSERT_EQ(later.open("#/trick/why?step=8&shown=1"), "");
  later.activate("why/again");
  unload(cargo, one.app().ui().host.device(), true);
  for (const char* step : {"1", "2"}) {
    EXPECT_EQ(later.app().link(), concat({"#/trick/why?step=", step}));
    later.activate("why/next");
  }
}

TEST(KeptWork, AReleasedAnswerToAStepThatHasChangedOpens) {
  constexpr std::string_view kReleased[][2] = {
      {"coins/why?step=2", "coins/task?kind=plan&maybe=0101&most=1"},
      {"coins/why?step=2&part=2", "coins/task?kind=possible&flips=0101"},
      {"coins/why?step=3", "coins/task?kind=plan&maybe=0011&most=2"},
      {"coins/why?step=4", "coins/task?kind=plan&maybe=0001&most=4"},
      {"coins/why?step=9", "coins/task?kind=holdout&n=3&rounds=4&seed=0"},
      {"triangle/why?step=3", "triangle/task?kind=fold&sides=10-15-21&sheets=1"},
      {"triangle/why?step=4", "triangle/task?kind=balance&sides=16-x-36"},
      {"triangle/why?step=5", "triangle/task?kind=stretch&a=10"},
  };
  for (const auto& [step, task] : kReleased) {
    Player player(concat({"#/", task}));
    solve(player);
    const std::string moves = player.field("moves");
    ASSERT_NE(moves, "") << task;
    EXPECT_EQ(player.open(concat({"#/", step, "&moves=", moves})), "");
    EXPECT_EQ(player.field("moves"), moves) << step;
    EXPECT_EQ(faults_of(player.app().ui()), Faults()) << step;
  }
}

}  // namespace
}  // namespace kavics::test
