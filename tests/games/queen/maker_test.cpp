#include <gtest/gtest.h>

#include "support/files.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

int own_pieces(Player& player) {
  player.tap("make/shelf");
  const auto count =
      std::ranges::count_if(player.nodes(), [](const Node& node) { return node.label.starts_with("Yours"); });
  player.press("Escape");
  return static_cast<int>(count);
}

TEST(QueenMaker, ATapMakesALeapThenARideThenNothing) {
  Player player("#/queen/make?steps=1-2&size=128");
  player.tap("pad/2-1");
  EXPECT_EQ(player.field("steps"), "1-2.2-1");
  EXPECT_TRUE(player.reports(R"("map":{"size":128,"count":5590,"sum":352256})"));
  player.tap("pad/2-1");
  EXPECT_EQ(player.field("steps"), "1-2.2-1r");
  player.tap("pad/2-1");
  EXPECT_EQ(player.field("steps"), "1-2");
  player.double_tap("pad/7-7");
  EXPECT_EQ(player.field("steps"), "1-2.7-7r");
  for (int undos = 0; undos < 3; ++undos) player.tap("undo");
  EXPECT_EQ(player.field("steps"), "1-2.2-1r");
}

TEST(QueenMaker, AnEmptyPadSaysSoAndKeepsItsRocks) {
  Player player("#/queen/make?steps=1-2r&rocks=3-3&size=16");
  player.tap("pad/1-2");
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_TRUE(player.shows("She has no steps"));
  EXPECT_TRUE(player.node("make/play").disabled);
  EXPECT_EQ(player.field("rocks"), "3-3");
  EXPECT_NE(player.open("#/queen/play?steps=none").find("no steps"), std::string::npos);
}

TEST(QueenMaker, AStepPastTheLimitIsRefusedAndChangesNothing) {
  const std::string steps = "1-0.1-1.1-2.1-3.1-4.1-5.1-6.1-7.2-0.2-1.2-2.2-3.2-4.2-5.2-6.2-7";
  Player player("#/queen/make?size=16&steps=" + steps);
  player.tap("pad/3-3");
  EXPECT_EQ(player.node("status/alert").label, "A piece can have at most 16 steps.");
  EXPECT_EQ(player.field("steps"), steps);
}

TEST(QueenMaker, RocksAreTappedOrPaintedAndOneUndoTakesAStrokeBack) {
  Player player("#/queen/make?size=128");
  player.tap("make/rocks");
  for (const char* rock : {"rocks/1-1", "rocks/3-1", "rocks/2-4"}) player.tap(rock);
  EXPECT_TRUE(player.reports(R"("count":98,"sum":4935)"));
  player.drag(player.node("rocks/5-0").rect.centre(), player.node("rocks/5-1").rect.centre());
  EXPECT_EQ(player.field("rocks"), "1-1.3-1.2-4.5-0.5-1");
  player.tap("undo");
  player.tap("rocks/3-1");
  EXPECT_EQ(player.field("rocks"), "1-1.2-4");
}

TEST(QueenMaker, PlayDareAndGuessFollowTheRuleAndTheChosenSquare) {
  const auto square = [](Player& player, float x, float y) {
    const Point at = player.node("stage").rect.at((x + 0.5f) / 12, 1 - (y + 0.5f) / 12);
    player.wait(1000);
    player.drag(at, at);
  };
  for (const std::string way : {"play", "dare", "guess"}) {
    Player player("#/queen/make?steps=1-2.2-1&rocks=4-4&last=loses&size=12");
    square(player, 4, 4);
    EXPECT_TRUE(player.shows("cannot start on a rock"));
    square(player, 1, 1);
    EXPECT_TRUE(player.shows("there would be no move"));
    square(player, 7, 9);
    player.tap("make/" + way);
    EXPECT_TRUE(player.reports(way == "play"   ? R"("view":"play")"
                               : way == "dare" ? R"("kind":"win")"
                                               : "tool=guess"));
    EXPECT_EQ(player.field("from"), way == "guess" ? "" : "7-9");
    EXPECT_EQ(concat({player.field("steps"), " ", player.field("rocks"), " ", player.field("last")}),
              "1-2.2-1 4-4 loses");
  }
}

TEST(QueenMaker, ADareLeavesItsStepsToRules) {
  Player player("#/queen/make?size=16&steps=1-2.2-3.3-1.4-1r.5-2");
  player.tap("make/dare");
  EXPECT_TRUE(player.shows("Whoever reaches a star wins. Make the first move"));
  EXPECT_FALSE(player.shows("5 left and 2 down"));
  player.activate("rules");
  EXPECT_TRUE(player.shows("5 left and 2 down"));
}

TEST(QueenMaker, ItAndGuessAndTheOpenQuestionsFitSmallScreensInLargeHungarian) {
  constexpr Point kSizes[] = {{390, 844}, {462, 500}, {1024, 768}};
  const std::pair<std::string_view, std::string_view> screens[] = {
      {"queen/make?size=16", "make/rocks"},      {"queen/make?size=16", "menu"},
      {"queen/make?size=16", "make/shelf"},      {"queen/make?size=16&steps=7-7.1-2", "make/keep"},
      {"queen/explore?guess=x=y", "guess/next"}, {"split/explore?guess=n mod 3 = 1", "guess/next"},
      {"queen/path?level=48", "hint"},           {"questions/play?", ""}};
  for (const char* percent : {"100", "200"}) {
    for (const auto& [link, id] : screens) {
      Player player;
      player.device().entries["text-size"] = percent;
      ASSERT_EQ(player.open(concat({"#/", link, "&lang=hu"})), "");
      if (!id.empty()) player.activate(id);
      EXPECT_EQ(faults_at_sizes(player, kSizes), Faults()) << link << " " << id << " " << percent;
    }
  }
}

TEST(QueenMaker, PiecesKeptInTwoTabsAreBothOnTheShelf) {
  Player one("#/queen/make?steps=1-3.4-1&size=16");
  Player other("#/queen/make?steps=2-5r&rocks=1-1&size=16", one);
  one.tap("make/keep");
  other.tap("make/keep");
  EXPECT_EQ(own_pieces(one), 2);
  ASSERT_EQ(other.open("#/queen/make?steps=4-1.1-3&size=16"), "");
  EXPECT_EQ(other.node("make/keep").label, "Take this piece off the shelf");
  other.tap("make/keep");
  EXPECT_EQ(own_pieces(one), 1);
}

TEST(QueenMaker, AFriendsLinkDoesNotCostHerThePieceThatSheLeft) {
  Player player("#/queen/make?steps=1-3&size=16");
  player.tap("pad/4-1");
  ASSERT_EQ(player.open("#/queen/make?steps=2-2&size=16"), "");
  EXPECT_EQ(own_pieces(player), 0);
  player.tap("pad/0-1");
  player.tap("make/shelf");
  EXPECT_TRUE(player.shows("Yours 1: 1 left and 3 down; 4 left and 1 down"));
}

TEST(QueenMaker, HerPieceGoesOnTheShelfWhenAnotherTakesItsPlace) {
  for (const char* way : {"make/surprise", "shelf/knight", "make/clear"}) {
    Player player("#/queen/make?steps=1-3&size=16");
    player.tap("pad/4-1");
    player.tap(way);
    EXPECT_EQ(own_pieces(player), 1) << way;
    // She has not touched what the die rolls.
    for (int roll = 0; roll < 3; ++roll) player.tap("make/surprise");
    EXPECT_EQ(own_pieces(player), 1) << way;
  }
}

TEST(QueenMaker, UndoTakesBackTheKeepingThatCameWithTheDie) {
  Player player("#/queen/make?steps=1-2");
  player.tap("pad/0-1");
  const std::string own = player.field("steps");
  player.tap("make/surprise");
  player.tap("undo");
  EXPECT_EQ(player.node("make/keep").label, "Keep this piece");
  EXPECT_EQ(Player("#/queen/make", player).field("steps"), own);
}

TEST(QueenMaker, ADoubleTapKeepsAPieceAndUndoPutsItBack) {
  Player player("#/queen/make?steps=1-3&size=16");
  player.double_tap("make/keep");
  EXPECT_EQ(own_pieces(player), 1);
  player.tap("make/keep");
  EXPECT_EQ(own_pieces(player), 0);
  player.tap("undo");
  EXPECT_EQ(own_pieces(player), 1);
  EXPECT_EQ(player.field("steps"), "1-3");
}

TEST(QueenMaker, ASmallPadCanBeGivenTheLongestStep) {
  Player player("#/queen/make?steps=1-2&size=16", {640, 480});
  ASSERT_FALSE(player.find("pad/7-7"));
  player.tap("make/longer");
  player.tap("pad/7-7");
  EXPECT_EQ(player.field("steps"), "1-2.7-7");
}

TEST(QueenMaker, WorkOnShowGoesHomeWhenAnotherTabChangesPlayer) {
  for (const auto& [link, control] : {std::pair("#/queen/make?steps=1-3&size=16", "pad/4-1"),
                                      std::pair("#/queen/explore?tool=sieve", "sieve/next")}) {
    Player hers(link);
    hers.tap(control);
    Player only_looking("#/queen/make?steps=2-2&size=16", hers);
    Player next("#/", hers);
    for (const char* id : {"player", "player/new"}) next.tap(id);
    for (Player* tab : {&hers, &only_looking}) tab->hear_store();
    EXPECT_EQ(hers.app().link(), "#/") << link;
    EXPECT_EQ(only_looking.field("steps"), "2-2");
  }
}

TEST(QueenMaker, StoredPiecesOfTheFirstVersionOpen) {
  const auto device = std::make_shared<Device>();
  const std::string recording = read_file(KAVICS_ROOT "/tests/fixtures/pieces-v1.txt");
  for (const std::string_view line : split(trimmed(recording), '\n'))
    device->write(split(line, ' ')[0], split(line, ' ')[1]);
  Player player("#/queen/make?size=16", {1024, 768}, true, device);
  player.tap("shelf/7y2ks01");
  EXPECT_EQ(player.app().link(), "#/queen/make?steps=1-2.3-0r&rocks=4-4&last=loses&size=16");
  EXPECT_EQ(player.node("make/keep").label, "Take this piece off the shelf");
}

}  // namespace
}  // namespace kavics::test
