#include <gtest/gtest.h>

#include "support/soundness.h"

namespace kavics::test {
namespace {

TEST(App, EachBadLinkNamesItsCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"#/chess/play", "“chess”"},
      {"#/queen/cheat", "“cheat”"},
      {"#/queen/play?from=100-3", "up to 99"},
      {"#/queen/play?from=0-0", "already over"},
      {"#/queen/play?from=3", "from=3"},
      {"#/queen/play?opponent=wizard", "opponent=wizard"},
      {"#/queen/play?seed=4294967296", "4294967295"},
      {"#/queen/play?lang=xx", "lang=xx"},
      {"#/queen/play?from=11-15&moves=9-15.3-3", "(9, 15) cannot make the move “3-3”"},
      {"#/queen/play?from=1-1&moves=0-0.0-0", "game is over"},
      {"#/coins/play?n=9", "from 2 to 8"},
      {"#/coins/play?moves=010", "“010”"},
      {"#/coins/play?moves=0000", "flips nothing"},
      {"#/coins/why?hints=off", "hints off"},
      {"#/queen/play?x=" + std::string(16000, 'a'), "16000"},
  };
  Player player("#/queen/play?from=5-9&moves=5-8.5-7");
  const std::string state = player.app().state();
  for (const auto& [link, cause] : cases) {
    EXPECT_NE(player.open(link).find(cause), std::string::npos) << player.open(link);
    EXPECT_EQ(player.node("alert").role, Role::alert);
    EXPECT_EQ(player.app().state(), state);
  }
  player.play("5-6");
  EXPECT_FALSE(player.find("alert"));
}

TEST(App, ARefusalUsesStringsThatHaveOnlyJustArrived) {
  Player player;
  player.app().ui().host.deliver("text/en", "queen.bad_start = No start: {value}\n");
  EXPECT_EQ(player.app().open("#/queen/play?from=x"), "No start: x");
}

TEST(App, TheHomeScreenSaysHowTheOfflineCopyStandsAndAnEmbedDoesNot) {
  for (const std::string_view language : kLanguages) {
    Player player(concat({"#/?lang=", language}));
    for (const std::string_view news : {"ready", "update", ""}) {
      player.app().ui().host.deliver("offline", std::string(news));
      EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults()) << language << " " << news;
      EXPECT_EQ(player.find("offline") != nullptr, news == "ready");
      EXPECT_EQ(player.find("update") != nullptr, news == "update");
    }
  }
  EXPECT_EQ(Player("#/?embed=1").find("device"), nullptr);
}

TEST(App, SwitchingLanguageKeepsTheGameAndIsRemembered) {
  Player player("#/queen/play?from=5-9&moves=5-8.5-7");
  player.tap("language");
  player.tap("menu-sheet/close");
  EXPECT_TRUE(player.shows("Te jössz"));
  EXPECT_EQ(player.field("moves"), "5-8.5-7");
  EXPECT_EQ(player.field("lang"), "hu");
  player.open("#/coins/play?n=4");
  EXPECT_TRUE(player.shows("Te jössz"));
  player.open("#/coins/play?lang=en");
  EXPECT_TRUE(player.shows("Your turn"));
}

TEST(App, FirstAndSecondStandForAGamesOwnRoles) {
  EXPECT_EQ(Player("#/coins/play?you=first").field("you"), "blind");
  EXPECT_EQ(Player("#/coins/play?you=second").field("you"), "turner");
}

TEST(App, OnlyABareLinkOrATileResumes) {
  Player player("#/queen/play?from=5-9&opponent=human&moves=5-8");
  player.play("5-7");
  player.tap("home");
  player.tap("home/queen");
  EXPECT_EQ(player.field("moves"), "5-8.5-7");
  player.open("#/queen/play");
  EXPECT_EQ(player.field("moves"), "5-8.5-7");
  player.open("#/queen/play?lang=en");
  EXPECT_EQ(player.field("from"), "11-15");
  EXPECT_EQ(player.field("moves"), "");
}

TEST(App, AnEmbedHasNoWayHomeAndHintsOffHidesTheSecret) {
  Player player("#/coins/play?embed=1&hints=off");
  for (const char* id : {"home", "view/explore", "view/why", "hint", "possible"})
    EXPECT_FALSE(player.can_reach(id)) << id;
  player.open("#/coins/play?embed=0");
  for (const char* id : {"home", "view/explore", "view/why", "hint", "possible"})
    EXPECT_TRUE(player.can_reach(id)) << id;
}

TEST(App, ATileDoesNotGiveTheTrianglesSecretAway) {
  Player player;
  player.tap("home/triangle");
  player.tap("level/free");
  EXPECT_EQ(player.field("sides"), "4-5-6");
  EXPECT_EQ(player.field("fresh"), "");
  EXPECT_EQ(Player("#/triangle/play").field("sides"), "4-6-9");
}

TEST(App, ASheetsButtonsShareOneRow) {
  for (const std::string_view language : kLanguages) {
    Player player(concat({"#/queen/play?lang=", language}), {640, 480});
    player.activate("new-game");
    EXPECT_EQ(player.node("setup/close").rect.y, player.node("setup/confirm").rect.y);
    EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>());
  }
}

TEST(App, EvenALinkThatIsTooLongKeepsItsOptions) {
  const Options options =
      Options::guess("#/dobble/play?lang=hu&words=" + std::string(20000, 'a') + "&embed=1");
  EXPECT_EQ(options.language, "hu");
  EXPECT_TRUE(options.embedded);
}

TEST(App, WhoStartsCanBeChosenOnTheSmallestScreens) {
  for (const Point size : {kLeastLandscape, kLeastPortrait, Point{1024, 768}}) {
    Player player("#/queen/play?from=11-15&lang=hu", size);
    player.activate("go-second");
    EXPECT_EQ(player.field("you"), "second");
  }
}

TEST(App, MotionGoesByTheClockAndNotByFrames) {
  const auto after_120_ms = [](int frames) {
    Motion motion;
    float shown = 0;
    for (int frame = -1; frame <= frames; ++frame) {
      motion.begin(1000 + std::max(frame, 0) * 120.0 / frames, false);
      shown = motion.ease("slide", frame < 0 ? 0 : 1);
      motion.end();
    }
    return shown;
  };
  EXPECT_GT(after_120_ms(8), 0.5f);
  EXPECT_LT(after_120_ms(8), 1);
  EXPECT_FLOAT_EQ(after_120_ms(2), after_120_ms(8));
}

TEST(App, AsksForNoFrameOnceMotionHasEnded) {
  Player player("#/queen/play?from=3-4&opponent=human", {1024, 768}, false);
  player.tap("queen/3-3");
  player.tap("queen/0-0");
  EXPECT_TRUE(player.app().ui().motion.next_wake());
  player.wait(3000);
  EXPECT_FALSE(player.app().ui().motion.next_wake());
}

}  // namespace
}  // namespace kavics::test
