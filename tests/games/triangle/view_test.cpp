#include <gtest/gtest.h>

#include "games/triangle/model/fold.h"
#include "support/player.h"

namespace kavics::triangle {
namespace {

using test::Player;

Sides sides_on(Player& player) { return *read_sides(player.field("sides")); }

double heron(const Sides& sides) {
  const double a = static_cast<double>(sides[0]) / kUnit;
  const double b = static_cast<double>(sides[1]) / kUnit;
  const double c = static_cast<double>(sides[2]) / kUnit;
  return std::sqrt((a + b + c) * (a + b - c) * (a - b + c) * (b + c - a)) / 4;
}

void type_sides(Player& player, std::string_view a, std::string_view b, std::string_view c) {
  player.type("triangle/side-a", a);
  player.type("triangle/side-b", b);
  player.type("triangle/side-c", c);
}

TEST(TrianglePlay, TheOfficeAnswersWithItsBestFoldAfterAPause) {
  Player player("#/triangle/play?sides=5-12-13&lang=en");
  EXPECT_TRUE(player.reports("\"over\":false"));
  player.tap("triangle/go");
  EXPECT_EQ(player.field("handed"), "1");
  player.wait(700);
  EXPECT_TRUE(player.reports("\"moves\":[\"a\"],\"over\":true,\"winner\":\"second\""));
  EXPECT_TRUE(player.shows("leaves 0.520"));
  player.tap("undo");
  EXPECT_NE(player.find("triangle/corner-a"), nullptr);
}

TEST(TrianglePlay, KeepsTheBestSheetAndNeverShowsItAsTheLimit) {
  Player player("#/triangle/play?lang=en");
  ASSERT_EQ(player.play("4-6-9"), "");
  EXPECT_TRUE(player.reports("\"winner\":\"first\""));
  player.tap("triangle/go");
  ASSERT_EQ(player.play("1156-1870-3025"), "");
  EXPECT_TRUE(player.shows("leaves 0.61798. That is your best yet!"));
  ASSERT_EQ(player.open("#/triangle/play?sides=3-4-5&handed=1&lang=en"), "");
  EXPECT_TRUE(player.shows("Your best: 0.61798"));
  ASSERT_EQ(player.open("#/triangle/play?sides=4.005-6-9&handed=1&lang=en"), "");
  EXPECT_TRUE(player.shows("leaves 0.5997. It takes 0.6 to win."));
}

TEST(TrianglePlay, ADraggedCornerFollowsTheFingerAndTheAreaStaysOne) {
  Player player("#/triangle/play?sides=4-5-6");
  const Point from = player.node("triangle/corner-c").rect.centre();
  const Point to = from + Point{-30, 70};
  player.touch(PointerEvent::Phase::down, 0, from);
  player.touch(PointerEvent::Phase::move, 0, to);
  EXPECT_LT(distance(player.node("triangle/corner-c").rect.centre(), to), 1);
  player.touch(PointerEvent::Phase::up, 0, to);
  EXPECT_NEAR(heron(sides_on(player)), 1, 0.02);

  Random random(3);
  for (int i = 0; i < 60; ++i) {
    const Rect handle = player.node(concat({"triangle/corner-", kSideNames[i % 3]})).rect;
    player.drag(handle.centre(), {random.fraction() * 900 - 100, random.fraction() * 900 - 100});
    ASSERT_NEAR(heron(sides_on(player)), 1, 0.1) << player.field("sides");
  }
}

TEST(TrianglePlay, ALinkWithoutSidesOpensTheDefaultSheetAndNewGameAnother) {
  Player player("#/triangle/play");
  EXPECT_EQ(player.field("sides"), "4-6-9");
  player.tap("new-game");
  player.tap("setup/confirm");
  EXPECT_LT(least_kept(sides_on(player)), 0.6);
}

TEST(TriangleSheet, ACancelledDragChangesNothing) {
  const std::pair<const char*, const char*> drags[] = {
      {"play", "triangle/corner-c"}, {"explore", "triangle/corner-a"}, {"explore", "triangle/marker"}};
  for (const auto& [view, id] : drags) {
    Player player(concat({"#/triangle/", view, "?sides=4-5-6"}));
    const Point from = player.node(id).rect.centre();
    player.touch(PointerEvent::Phase::down, 0, from);
    player.touch(PointerEvent::Phase::move, 0, from + Point{30, 50});
    EXPECT_NE(player.field("sides"), "4-5-6") << id;
    player.touch(PointerEvent::Phase::cancel, 0, {});
    EXPECT_EQ(player.field("sides"), "4-5-6") << id;
    EXPECT_EQ(player.node("triangle/side-a").value, "4") << id;
    EXPECT_LT(distance(player.node(id).rect.centre(), from), 1) << id;
  }
}

TEST(TrianglePlay, AFingerLeftOnACornerCannotChangeASheetThatIsHandedIn) {
  Player player("#/triangle/play?sides=4-5-6&opponent=human");
  const Point from = player.node("triangle/corner-c").rect.centre();
  player.touch(PointerEvent::Phase::down, 1, from);
  player.touch(PointerEvent::Phase::move, 1, from + Point{0, 40});
  player.tap("triangle/go");
  const std::string handed = player.field("sides");
  player.touch(PointerEvent::Phase::move, 1, from + Point{60, 120});
  player.touch(PointerEvent::Phase::up, 1, from + Point{60, 120});
  EXPECT_EQ(player.field("handed"), "1");
  EXPECT_EQ(player.field("sides"), handed);
}

TEST(TrianglePlay, SidesThatMakeNoTriangleAreExplainedAndKept) {
  Player player("#/triangle/play?sides=4-5-6&lang=hu");
  player.type("triangle/side-a", "4,5");
  EXPECT_EQ(player.field("sides"), "4.5-5-6");
  player.type("triangle/side-c", "12");
  EXPECT_EQ(player.node("triangle/refusal").role, Role::alert);
  EXPECT_TRUE(player.shows("4,5 + 5 kevesebb, mint 12"));
  EXPECT_TRUE(player.node("triangle/go").disabled);
  player.type("triangle/side-b", "8");
  EXPECT_EQ(player.field("sides"), "4.5-8-12");
  EXPECT_EQ(player.find("triangle/refusal"), nullptr);
}

TEST(TrianglePlay, TheOfficeIsToldOfABetterFold) {
  Player player("#/triangle/play?sides=3-4-5&you=second&lang=en");
  EXPECT_NE(player.play("4-6-9"), "");
  player.tap("triangle/fold-b");
  EXPECT_TRUE(player.shows("Side a would have left only 0.556"));
  player.tap("undo");
  player.tap("triangle/fold-a");
  EXPECT_TRUE(player.shows("You win!"));
}

TEST(TrianglePlay, HintsComeOnlyOnRequestAndOnlyIfAllowed) {
  Player player("#/triangle/play?lang=en");
  EXPECT_FALSE(player.shows("two equal sides"));
  player.tap("hint");
  EXPECT_TRUE(player.shows("two equal sides"));
  player.open("#/triangle/play?hints=off");
  EXPECT_EQ(player.find("hint"), nullptr);
}

TEST(TrianglePlay, EveryHintAndVerdictFitsTheSmallestScreens) {
  for (const Point size : {kLeastLandscape, kLeastPortrait}) {
    Player player("", size);
    for (const std::string_view language : kLanguages) {
      for (const char* role : {"you=first", "you=second&sides=3-4-5", "opponent=human"}) {
        ASSERT_EQ(player.open(concat({"#/triangle/play?", role, "&lang=", language})), "");
        for (const char* id : {"", "hint", "hint", "hint", "triangle/go", "triangle/fold-b"}) {
          if (player.find(id)) player.activate(id);
          player.wait(700);
          EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>()) << player.app().link();
        }
      }
    }
  }
}

TEST(TriangleExplore, TheMapAndTheSheetMoveEachOther) {
  Player player("#/triangle/explore?sides=3-4-5");
  EXPECT_TRUE(player.reports("\"kept\":[0.555555555555556,0.625,0.571428571428571]"));
  const Rect map = player.node("triangle/map").rect.inset(kGap);
  player.drag(map.centre(), map.at(0.382f, 1));
  EXPECT_GT(least_kept(sides_on(player)), 0.615);
  type_sides(player, "1", "1", "1");
  EXPECT_LT(distance(player.node("triangle/marker").rect.centre(), map.at(0.5f, 0)), 1);
}

TEST(TriangleExplore, ExtremeSheetsAreDrawnSoundly) {
  for (const char* sides : {"0.000000001-1000000-1000000", "500000-500000-999999.999999999"}) {
    for (const char* view : {"explore?", "play?", "play?you=second&", "play?moves=a&"}) {
      Player player(concat({"#/triangle/", view, "sides=", sides}), {390, 844});
      EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>());
      for (const Node& node : player.nodes())
        ASSERT_TRUE(std::isfinite(node.rect.x + node.rect.y)) << node.id;
    }
  }
}

TEST(TriangleWhy, TheTriangleBreaksJustPastTheGoldenRatio) {
  Player player("#/triangle/why?step=5&shown=1&lang=en");
  player.tap("triangle/ratio/more");
  EXPECT_TRUE(player.shows("2.61 is more than"));
  player.tap("triangle/ratio/more");
  EXPECT_TRUE(player.shows("2.62 is less than"));
}

TEST(TriangleWhy, EveryStepFitsASmallScreen) {
  for (const Point size : {Point{390, 844}, {640, 480}, kLeastLandscape, kLeastPortrait}) {
    Player player("", size);
    for (int step = 1; step <= 7; ++step) {
      ASSERT_EQ(player.open(concat({"#/triangle/why?lang=hu&shown=1&step=", step})), "");
      EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>()) << step;
    }
  }
}

}  // namespace
}  // namespace kavics::triangle
