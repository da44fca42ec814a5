#include <gtest/gtest.h>

#include "games/dobble/model/pages.h"
#include "support/player.h"

namespace kavics::dobble {
namespace {

using test::Player;

TEST(DobblePages, CardsStayOnThePaperAndApartAtEveryWidth) {
  for (const Paper paper : {Paper::a4, Paper::letter}) {
    for (const Cut cut : {Cut::round, Cut::hexagon, Cut::square}) {
      EXPECT_EQ(Pages({.cut = cut, .paper = paper}).per_sheet(), 6);
      for (int width = kNarrowestCard; width <= kWidestCard; ++width) {
        const Pages pages({.cut = cut, .width = width, .paper = paper});
        const Point size{width * (cut == Cut::hexagon ? 1.1547f : 1), width * 1.f};
        ASSERT_GE(pages.per_sheet(), 1);
        for (int card = 0; card < pages.per_sheet(); ++card) {
          const Rect rect = Rect::around(pages.front(card), size.x, size.y);
          ASSERT_GE(std::min({rect.x, rect.y, pages.paper.x - rect.right(), pages.paper.y - rect.bottom()}),
                    4.99);
          for (int other = 0; other < card; ++other) {
            ASSERT_TRUE(rect.inset(-2).clipped(Rect::around(pages.front(other), size.x, size.y)).empty());
          }
        }
      }
    }
  }
}

TEST(DobbleMaker, FillsTheGapAndSuggestsTheSizeThatFits) {
  Player maker("#/dobble/make");
  maker.type("dobble/words", "a b\nc\nd\ne\nf\ng\nh\ni");
  EXPECT_TRUE(maker.reports(R"("h","i","apple","ladybird")"));
  EXPECT_TRUE(maker.shows("You have 8. The other 49 are filled in."));
  maker.activate("dobble/fit");
  EXPECT_EQ(maker.field("symbols"), "3");
  EXPECT_TRUE(maker.shows("the last one is not used"));
}

TEST(DobbleMaker, OneTapTurnsTheFirstWordIntoAHeading) {
  Player maker("#/dobble/make");
  maker.type("dobble/words", "Animals\ncat\ndog");
  EXPECT_EQ(maker.field("words"), "Animals\ncat\ndog");
  maker.tap("dobble/heading/heading");
  EXPECT_EQ(maker.field("words"), "cat\ndog");
  EXPECT_TRUE(maker.shows("Taken for a heading: Animals"));
}

TEST(DobbleMaker, NoFillerRepeatsAWord) {
  Player maker("#/dobble/make?symbols=3&words=Cheese%0A2");
  EXPECT_TRUE(maker.reports(R"("names":["Cheese","2","apple","ladybird","cactus","bell","rocket"])"));
  maker.activate("dobble/fill/numbers");
  EXPECT_TRUE(maker.reports(R"("names":["Cheese","2","1","3","4","5","6"])"));
}

TEST(DobbleMaker, SevenIsExplainedAndItsNeighboursOffered) {
  Player maker("#/dobble/make");
  maker.activate("dobble/size/7");
  EXPECT_TRUE(maker.shows("No full deck with 7 symbols"));
  EXPECT_EQ(maker.field("symbols"), "8");
  maker.activate("dobble/size/instead/6");
  EXPECT_EQ(maker.field("symbols"), "6");
  EXPECT_FALSE(maker.shows("No full deck"));
}

TEST(DobbleMaker, TypingIsUndoneInOneStepAndAShuffleInAnother) {
  Player maker("#/dobble/make?words=old");
  for (const char* typed : {"n", "ne", "new"}) maker.type("dobble/words", typed);
  maker.tap("dobble/card/1");
  EXPECT_EQ(maker.field("shuffled"), "1");
  maker.tap("undo");
  EXPECT_EQ(maker.field("shuffled") + maker.field("words"), "new");
  maker.tap("undo");
  EXPECT_EQ(maker.node("dobble/words").value, "old\n");
  EXPECT_TRUE(maker.node("undo").disabled);
}

TEST(DobbleMaker, ADeckTooLongForALinkIsRefusedWhole) {
  Player maker("#/dobble/make?words=old");
  std::string text;
  for (int number = 0; number < 133; ++number) text += concat({"őőőőőőőőőőőőőőőőőőőőőőőőő", number, "\n"});
  maker.type("dobble/words", text);
  EXPECT_TRUE(maker.shows("16,000"));
  EXPECT_EQ(maker.field("words"), "old");
}

TEST(DobbleMaker, ItsDeckIsPlayedAtOnce) {
  Player maker("#/dobble/make?symbols=3&cards=5&words=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag");
  maker.tap("dobble/play");
  EXPECT_TRUE(maker.reports(R"("left":[2,2])"));
  EXPECT_EQ(maker.node("hand/0/0").label.size(), 1U);
}

TEST(DobbleMaker, EveryPartFitsEveryScreen) {
  for (const std::string_view language : kLanguages) {
    for (const Point size :
         {Point{1024, 768}, {768, 1024}, {390, 844}, {640, 480}, kLeastLandscape, kLeastPortrait}) {
      Player maker(concat({"#/dobble/make?symbols=4&cards=3&pictures=0123456789ab&lang=", language}), size);
      maker.type("dobble/words", "Word;x,y\ta\nb;c\nd;e\nf;g\nh;i\nj;k\nl;m\nn;o\nn;p");
      for (const char* id :
           {"dobble/size/11", "dobble/preview/symbols", "dobble/part/print", "dobble/part/decks"}) {
        maker.activate(id);
        EXPECT_EQ(maker.app().ui().faults(), std::vector<std::string>()) << size.x;
      }
    }
  }
}

}  // namespace
}  // namespace kavics::dobble
