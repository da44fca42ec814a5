#include <gtest/gtest.h>

#include <set>

#include "games/dobble/model/race.h"
#include "support/player.h"

namespace kavics::dobble {
namespace {

using test::Player;
using Phase = PointerEvent::Phase;

// The node of the player's symbol that is, or is not, on the middle card, found from the labels alone.
Node symbol_of(Player& table, int player, bool right = true) {
  const std::string middle = table.node("middle").label;
  for (const Node& node : table.nodes()) {
    const bool is_shared = middle.find(concat({" ", node.label, ","})) != middle.npos ||
                           middle.ends_with(concat({" ", node.label, "."}));
    if (node.parent == concat({"hand/", player}) && is_shared == right) return node;
  }
  throw std::runtime_error("no such symbol");
}

TEST(DobbleRace, DealsEquallyAndUsesNoCardTwice) {
  for (const int cards : {11, 55, 57}) {
    for (int players = 2; players <= 4; ++players) {
      const Race race(*full_deck(8), cards, players, 5);
      std::set<int> seen{race.middle()};
      for (int player = 0; player < players; ++player) {
        ASSERT_EQ(race.left(player), (cards - 1) / players);
        for (int depth = 0; depth < race.left(player); ++depth)
          EXPECT_TRUE(seen.insert(race.hand(player, depth)).second);
      }
    }
  }
}

TEST(DobbleRace, TheEarliestFingerWinsAndTiesAreEven) {
  int wins[4] = {};
  for (int ply = 0; ply < 2000; ++ply) {
    EXPECT_EQ(first_claimant({{0, 105}, {3, 100}, {1, 102}}, 9, ply), 3);
    ++wins[first_claimant({{0, 7}, {0, 7}, {1, 7}, {2, 7}, {3, 7}}, 9, ply)];
  }
  for (const int count : wins) EXPECT_NEAR(count, 500, 70);
}

TEST(DobblePlay, AnOldLinkDealsTheSameCards) {
  Player table("#/dobble/play?symbols=8&players=2&seed=1");
  EXPECT_TRUE(table.reports(R"("middle":[1,44,45,46,47,48,49,50],"hands":[[6,14,18,29,33,37,48,52],[5,12,)"))
      << table.app().state();
}

TEST(DobblePlay, RefusesBadMovesAndStartsByName) {
  Player table("#/dobble/play?players=1&seed=1");
  const std::string state = table.app().state();
  for (const char* move : {"0-0", "1-3", "x", "0", "0-99999999999999999999", "4-1", "0-1-2"}) {
    EXPECT_NE(table.play(move).find(move), std::string::npos) << move;
  }
  EXPECT_NE(table.open("#/dobble/play?symbols=7").find("6 or 8"), std::string::npos);
  EXPECT_NE(table.open("#/dobble/play?symbols=13").find("3 to 12"), std::string::npos);
  EXPECT_NE(table.open("#/dobble/play?players=4&cards=4").find("cards=4"), std::string::npos);
  EXPECT_NE(table.open("#/dobble/play?words=%C5%90z%0A%C5%91z").find("twice"), std::string::npos);
  for (const char* broken : {"%C5", "%C5%9", "%91", "%C0%80", "%ED%A0%80", "%F5z"}) {
    EXPECT_TRUE(
        table.open(concat({"#/dobble/play?words=%F0%9F%8D%8E%E8%8B%B9%0A", broken})).starts_with("Word 2 "))
        << broken;
  }
  EXPECT_EQ(table.app().state(), state);
}

TEST(DobblePlay, ADoubleTapOnTheRightSymbolIsOneAnswer) {
  Player table("#/dobble/play?symbols=8&players=2&seed=1");
  for (int left = 27; left > 15; --left) {
    table.double_tap(symbol_of(table, 0).id);
    ASSERT_TRUE(table.reports(concat({R"("left":[)", left, ",28]"})));
    ASSERT_FALSE(table.node("hand/0/0").disabled);
  }
}

TEST(DobblePlay, ADoublePressOfAPlayersKeyIsOneAnswer) {
  Player table("#/dobble/play?symbols=8&players=2&seed=1");
  table.press("KeyS");
  int slot = 0;
  for (int left = 27; left > 21; --left) {
    for (; symbol_of(table, 0).id != concat({"hand/0/", slot}); slot = (slot + 1) % 8) table.press("KeyD");
    table.press("KeyS");
    ASSERT_TRUE(table.reports(concat({R"("left":[)", left, ",28]"})));
    if (symbol_of(table, 0).id == concat({"hand/0/", slot})) continue;
    table.press("KeyS");
    ASSERT_FALSE(table.node("hand/0/0").disabled);
  }
}

TEST(DobblePlay, APausedGameStaysPausedAfterAReload) {
  Player table("#/dobble/play?players=1&seed=2");
  table.tap("pause");
  Player reloaded(table.app().link(), table);
  reloaded.wait(60000);
  EXPECT_EQ(reloaded.field("moves"), "");
  EXPECT_TRUE(reloaded.find("resume") && reloaded.reports(R"("paused":true)"));
}

TEST(DobblePlay, TheFirstCardsWaitOnlyForTheirOwnPictures) {
  Player table;
  table.app().open("#/dobble/play?players=2&seed=1");
  table.app().update(0);
  const std::vector<std::string> requests = table.app().ui().host.take_requests();
  const auto is_picture = [](const std::string& request) { return request.find("symbol/") != request.npos; };
  // Three cards of eight, of which the home screen has fetched some already.
  EXPECT_GT(std::ranges::count_if(requests, is_picture), 8);
  EXPECT_LE(std::ranges::count_if(requests, is_picture), 22);
}

TEST(DobblePlay, TheCentreOfEverySymbolHitsIt) {
  for (const Point size : {Point{1024, 768}, {390, 844}}) {
    Player table("#/dobble/play?symbols=12&players=4&cards=21&seed=3", size);
    for (int slot = 0; slot < 12; ++slot) {
      const Node node = table.node(concat({"hand/2/", slot}));
      if (node.id == symbol_of(table, 2).id) continue;
      table.tap(node.id);
      EXPECT_TRUE(table.shows(concat({": ", node.label, " is not in the middle"}))) << node.id;
      table.wait(2100);
    }
  }
}

TEST(DobblePlay, NoScoreLiesOnACardOrAButton) {
  for (const Point size :
       {Point{1024, 768}, {768, 1024}, {390, 844}, {640, 480}, kLeastLandscape, kLeastPortrait}) {
    for (int start = 0; start < 2 * kMostPlayers; ++start) {
      Player table(concat({"#/dobble/play?symbols=3&lang=id&players=", 1 + start / 2, "&ready=", start % 2}),
                   size);
      for (const Node& score : table.nodes()) {
        if (!score.id.starts_with("score/")) continue;
        for (const Node& other : table.nodes()) {
          const bool is_card = other.id == "middle" || (other.role == Role::board && other.id != "levels");
          const Point centre = other.rect.centre();
          const Point nearest{std::clamp(centre.x, score.rect.x, score.rect.right()),
                              std::clamp(centre.y, score.rect.y, score.rect.bottom())};
          const bool is_apart = is_card ? distance(centre, nearest) >= other.rect.w / 2
                                        : other.rect.clipped(score.rect).empty();
          if (is_card || other.id == "pause" || other.id == "home") {
            EXPECT_TRUE(is_apart) << score.id << " on " << other.id << ", " << size.x << ", " << start;
          }
        }
      }
    }
  }
}

TEST(DobblePlay, MorePeopleThanCardsGetMoreCards) {
  Player table("#/dobble/play?symbols=4&cards=3&ready=1");
  for (const char* id : {"new-game", "setup/players/4", "setup/confirm"}) table.activate(id);
  EXPECT_TRUE(table.reports(R"("left":[3,3,3,3])"));
}

TEST(DobblePlay, AWrongTapLocksOnlyThatPlayerAndOnlyBriefly) {
  Player table("#/dobble/play?players=2&seed=4");
  table.tap(symbol_of(table, 0, false).id);
  table.tap(symbol_of(table, 0).id);
  EXPECT_EQ(table.field("moves"), "");
  table.tap(symbol_of(table, 1).id);
  EXPECT_TRUE(table.reports(R"("left":[28,27])"));
  table.wait(2100);
  table.tap(symbol_of(table, 0).id);
  EXPECT_TRUE(table.reports(R"("left":[27,27])"));
  EXPECT_FALSE(table.app().ui().motion.next_wake());
}

TEST(DobblePlay, TheFingerThatLandedFirstWinsThoughItLiftsSecond) {
  Player table("#/dobble/play?players=2&seed=4");
  const Node early = symbol_of(table, 1);
  const Node late = symbol_of(table, 0);
  table.touch(Phase::down, 1, early.rect.centre());
  table.wait(20);
  table.touch(Phase::down, 0, late.rect.centre());
  table.touch(Phase::up, 0, late.rect.centre());
  table.wait(30);
  table.touch(Phase::up, 1, early.rect.centre());
  EXPECT_EQ(table.field("moves"), early.move);
}

TEST(DobblePlay, ATapThatWasRightAMomentAgoIsNotPunished) {
  Player table("#/dobble/play?players=2&seed=4");
  const Node slow = symbol_of(table, 0);
  table.tap(symbol_of(table, 1).id);
  ASSERT_NE(symbol_of(table, 0).id, slow.id);
  table.wait(200);
  table.tap(slow.id);
  EXPECT_FALSE(table.node(slow.id).disabled);
  table.wait(1000);
  table.tap(slow.id);
  EXPECT_TRUE(table.node(slow.id).disabled);
}

TEST(DobblePlay, AFasterComputerFinishesSooner) {
  int slower = 1000;
  for (const char* speed : {"easy", "fair", "perfect"}) {
    Player table(concat({"#/dobble/play?symbols=4&cards=7&seed=2&opponent=", speed}));
    int seconds = 0;
    for (; seconds < 100 && !table.reports(R"("winner":1)"); ++seconds) table.wait(1000);
    EXPECT_TRUE(table.shows("Pebble wins"));
    EXPECT_LT(seconds, slower);
    slower = seconds;
  }
}

TEST(DobblePlay, AHiddenPagePausesAndHidesTheCards) {
  Player table("#/dobble/play?players=1&seed=2");
  table.app().page_hidden();
  table.wait(60000);
  EXPECT_EQ(table.field("moves"), "");
  EXPECT_FALSE(table.find("middle") || table.find("hand/0") || table.app().ui().motion.next_wake());
  table.tap("resume");
  EXPECT_EQ(table.node("status").label, "3");
  table.wait(1900);
  EXPECT_TRUE(table.find("hand/0"));
}

TEST(DobblePlay, FromHomeTheComputerWaitsForTheFirstAnswer) {
  Player table("#/dobble/play");
  EXPECT_FALSE(table.app().ui().motion.next_wake());
  table.tap(symbol_of(table, 0).id);
  table.wait(7000);
  EXPECT_TRUE(table.reports(R"("left":[27,27])"));
}

}  // namespace
}  // namespace kavics::dobble
