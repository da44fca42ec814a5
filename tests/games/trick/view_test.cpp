#include <gtest/gtest.h>

#include "games/trick/model/method.h"
#include "support/player.h"

namespace kavics::trick {
namespace {

using test::Player;

constexpr Point kSmallSizes[] = {{390, 844}, {640, 480}, kLeastLandscape, kLeastPortrait};

void tap_cards(Player& player, std::string_view cards) {
  for (const std::string_view card : split(cards, '-')) player.tap(concat({"trick/card-", card}));
}

std::string fifth_of(Player& player) {
  const Cards cards = *read_cards(player.field("shown"), 4);
  const Method method = player.field("method") == "1" ? Method::suit : Method::deck;
  return write_card(read_shown(method, {cards[0], cards[1], cards[2], cards[3]}).named);
}

void expect_no_faults(Player& player) {
  EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>()) << player.app().link();
  EXPECT_FALSE(player.shows("{")) << player.text();
}

TEST(TrickPlay, AnAudiencesHandIsReportedAndTakenApart) {
  Player player("#/trick/play?hand=AC-7D-TH-JS-KS&lang=en");
  EXPECT_TRUE(player.reports(R"("shown":["JS","AC","TH","7D"],"named":"KS")"));
  for (int step = 0; step < 3; ++step) player.tap("trick/how");
  EXPECT_TRUE(player.shows("The order low, high, middle means 2 steps."));
  player.tap("undo");
  EXPECT_EQ(player.field("moves"), "AC.7D.TH.JS");
  EXPECT_EQ(player.field("hand"), "");
}

TEST(TrickPlay, TheAudienceWaitsAMomentForTheAnswer) {
  Player player("#/trick/play?lang=en");
  tap_cards(player, "AC-2C-2C-7D-TH-JS-KS");
  EXPECT_TRUE(player.reports(R"("moves":["AC","7D","TH","JS","KS"],"over":true)"));
  EXPECT_FALSE(player.shows("king of spades"));
  player.wait(1300);
  EXPECT_TRUE(player.shows("names the king of spades"));
}

TEST(TrickPlay, TheMagiciansCardIsNowhereToBeRead) {
  Player player("#/trick/play?you=magician&hand=AC-7D-TH-JS-KS&lang=en");
  for (int hint = 0; hint <= 3; ++hint) {
    EXPECT_FALSE(player.reports("KS"));
    for (const Node& node : player.nodes()) {
      const bool tells = node.label.find("king of spades") != std::string::npos;
      EXPECT_EQ(tells, node.id == "trick/card-KS") << node.id;
    }
    player.tap("hint");
  }
  EXPECT_NE(player.play("7d").find("7D"), std::string::npos);
  EXPECT_EQ(player.play("ks"), "");
  EXPECT_TRUE(player.reports(R"("winner":"first")"));
}

TEST(TrickPlay, AStreakGrowsSurvivesAReloadAndEndsAtAMistake) {
  Player player("#/trick/play?you=magician&method=2&seed=5&lang=en");
  for (int hand = 0; hand < 3; ++hand) {
    tap_cards(player, fifth_of(player));
    player.tap("trick/next");
  }
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_TRUE(player.shows("Streak: 3"));
  ASSERT_EQ(player.open("#/trick/play?you=magician&shown=JS-AC-TH-7D&streak=3&lang=en"), "");
  tap_cards(player, "QS");
  EXPECT_TRUE(player.shows("It is the king of spades"));
  player.tap("trick/next");
  EXPECT_TRUE(player.shows("Streak: 0"));
}

TEST(TrickPlay, AWrongAssistantHearsWhatTheMagicianWouldSay) {
  Player player("#/trick/play?you=assistant&hand=AC-7D-TH-JS-KS&streak=4&lang=en");
  EXPECT_NE(player.play("2c").find("2C"), std::string::npos);
  tap_cards(player, "JS-AC-7D-TH");
  EXPECT_TRUE(player.shows("counts 1 step on from the jack of spades, and says the queen of spades"));
  player.tap("undo");
  tap_cards(player, "7D-TH-7D");
  EXPECT_TRUE(player.reports(R"("winner":"first")"));
  EXPECT_TRUE(player.shows("Streak: 1"));
}

TEST(TrickPlay, APerformerIsToldOfRepeatedAndImpossibleCards) {
  Player player("#/trick/play?you=perform&lang=en");
  tap_cards(player, "AC-2C-AC");
  EXPECT_EQ(player.node("status/alert").label,
            "The ace of clubs is already on the table, and a deck has only one.");
  tap_cards(player, "3C-4C");
  EXPECT_TRUE(player.node("status/alert").label.starts_with("No assistant could show"));
  EXPECT_EQ(player.field("moves"), "AC.2C.3C");
  player.tap("trick/place-2");
  tap_cards(player, "4C-5C");
  EXPECT_TRUE(player.reports(R"("named":"2C")"));
}

TEST(TrickPlay, BadLinksAreRefusedWithTheirCause) {
  Player player("#/trick/play?lang=en");
  const std::pair<const char*, const char*> cases[] = {
      {"play?hand=AC-AC-TH-JS-KS", "AC is there twice"},
      {"play?hand=AC-TH-JS-KS", "needs 5 cards"},
      {"play?you=magician&shown=AC-2C-3C-4C", "No assistant"},
      {"play?you=assistant&hand=AC-7D-TH-JS-KS&moves=9H", "9H is not in your hand"},
      {"explore?pair=3H-4S", "share a suit"},
      {"explore?tool=big&numbers=1-2-3-4-124", "0 to 123"},
      {"explore?tool=big&numbers=1-2-3-4-4", "different"}};
  for (const auto& [link, cause] : cases) {
    EXPECT_NE(player.open(concat({"#/trick/", link})).find(cause), std::string::npos) << link;
  }
}

TEST(TrickPlay, WithoutHintsThereIsNoHintAndNoHow) {
  Player player("#/trick/play?you=magician&hints=off");
  EXPECT_EQ(player.find("hint"), nullptr);
  player.play(fifth_of(player));
  EXPECT_EQ(player.find("trick/how"), nullptr);
}

// The hand has the longest names there are.
TEST(TrickPlay, EveryHintAndExplanationFitsASmallScreen) {
  for (const Point size : kSmallSizes) {
    Player player("", size);
    for (const char* options : {"lang=en&method=1", "lang=en&method=2", "lang=hu&method=1",
                                "lang=hu&method=2", "lang=id&method=1", "lang=id&method=2"}) {
      for (const std::string_view part : {"magician", "assistant"}) {
        ASSERT_EQ(player.open(concat({"#/trick/play?hand=AC-QD-KD-3H-5S&you=", part, "&", options})), "");
        for (int hint = 0; hint < 3; ++hint) {
          player.activate("hint");
          expect_no_faults(player);
        }
        for (const std::string_view card : split(part == "magician" ? "2c" : "kd-5s-3h-ac", '-'))
          player.play(card);
        for (int step = 0; step < 5; ++step) {
          expect_no_faults(player);
          player.tap("trick/how");
        }
      }
    }
  }
}

TEST(TrickExplore, AClocksCardsMoveByFingerAndKeyButNeverMeet) {
  Player player("#/trick/explore?pair=3H-4H&lang=en");
  player.activate("trick/mark-0");
  player.press("ArrowRight");
  EXPECT_EQ(player.field("pair"), "5H-4H");
  const Rect clock = player.node("trick/clock").rect;
  player.drag(player.node("trick/mark-0").rect.centre(), clock.at(0.5f, 0.1f));
  EXPECT_EQ(player.field("pair"), "KH-4H");
  EXPECT_TRUE(player.shows("4 and 9 steps. Show the king of hearts, hide the 4 of hearts."));
}

TEST(TrickExplore, ACancelledDragPutsTheCardBack) {
  Player player("#/trick/explore?pair=3H-4H");
  player.touch(PointerEvent::Phase::down, 0, player.node("trick/mark-0").rect.centre());
  player.touch(PointerEvent::Phase::move, 0, player.node("trick/clock").rect.at(0.5f, 0.1f));
  EXPECT_EQ(player.field("pair"), "KH-4H");
  player.touch(PointerEvent::Phase::cancel, 0, {});
  EXPECT_EQ(player.field("pair"), "3H-4H");
}

TEST(TrickExplore, OrdersAndCardsChangeEachOther) {
  Player player("#/trick/explore?tool=orders&method=2&lang=en");
  player.tap("trick/ordered-4");
  EXPECT_TRUE(player.shows("The order 2-1-3-4 means 7 steps."));
  player.tap("trick/orders/24");
  EXPECT_GT(player.node("trick/ordered-4").rect.x, player.node("trick/ordered-22").rect.x);
}

TEST(TrickExplore, TheBigDeckKeepsItsHandWhileANumberRepeats) {
  Player player("#/trick/explore?tool=big&numbers=7-23-58-91-110&lang=en");
  EXPECT_TRUE(player.shows("The sum 289 leaves remainder 4, so 110 is hidden"));
  player.type("trick/number-2", "7");
  EXPECT_TRUE(player.shows("7 is there twice"));
  EXPECT_EQ(player.field("numbers"), "7-23-58-91-110");
  player.open("#/trick/explore?tool=limit&lang=en");
  EXPECT_TRUE(player.shows("exactly one message"));
  player.tap("trick/size/more");
  EXPECT_TRUE(player.shows("1,938,275 more hands than messages"));
}

TEST(TrickWhy, EveryStepFitsASmallScreen) {
  for (const Point size : kSmallSizes) {
    Player player("", size);
    for (int step = 1; step <= 7; ++step) {
      ASSERT_EQ(player.open(concat({"#/trick/why?lang=hu&step=", step})), "");
      expect_no_faults(player);
    }
  }
}

}  // namespace
}  // namespace kavics::trick
