#include <gtest/gtest.h>

#include <set>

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
  EXPECT_TRUE(maker.reports(R"("h","i","A2","B3")"));
  EXPECT_TRUE(maker.shows("You have 8. The other 49 are filled in."));
  maker.activate("dobble/fit");
  EXPECT_EQ(maker.field("symbols"), "3");
  EXPECT_TRUE(maker.shows("the last one is not used"));
}

TEST(DobbleMaker, NoFillerRepeatsAWord) {
  Player maker("#/dobble/make?symbols=3&words=Cheese%0A2%0Aa2");
  EXPECT_TRUE(maker.reports(R"("names":["Cheese","2","a2","apple","ladybird","cactus","bell"])"));
  maker.activate("dobble/fill/numbers");
  EXPECT_TRUE(maker.reports(R"("a2","1","3","4","5"])"));
  maker.activate("dobble/fill/tags");
  EXPECT_TRUE(maker.reports(R"("a2","B3","C4","D5","E7"])"));
}

TEST(DobbleMaker, AFillerIsReplacedInItsPlace) {
  Player maker("#/dobble/make?symbols=3&words=a%0Ab%0Ac%0Ad");
  maker.activate("dobble/fillers");
  maker.tap("dobble/symbol/6");
  EXPECT_TRUE(maker.reports(R"("d","apple","cactus","cheese"])"));
  maker.tap("dobble/symbol/6");
  maker.open(maker.app().link());
  EXPECT_TRUE(maker.reports(R"("d","apple","bell","cheese"])"));
}

TEST(DobbleMaker, FillersNeverRunOutOrRepeat) {
  for (const Filler filler : {Filler::pictures, Filler::numbers, Filler::tags}) {
    Symbols symbols{.words = {{"134"}, {"7", "K7"}}, .filler = filler, .without = {1, 2, 3, 4}};
    for (const int place : {0, 0, 50, 130}) symbols.replaced.push_back(symbols.fillers(kMostSymbols)[place]);
    std::set<std::string> shown{"K7"};
    for (const std::string& key : symbols.keys(kMostSymbols))
      shown.insert(key[0] == 'b' ? key : key.substr(1));
    EXPECT_EQ(count_of(shown), kMostSymbols + 1);
  }
}

TEST(DobbleMaker, AnotherListStartsADeckAndAnEditDoesNot) {
  const auto name_after = [](std::initializer_list<const char*> typed) {
    Player maker("#/dobble/make?symbols=3&name=Pets&words=cat%0Adog%0Afish%0Abird%0Amouse");
    for (const char* text : typed) maker.type("dobble/words", text);
    return maker.field("name");
  };
  EXPECT_EQ(name_after({"cat\ndog\nfish\nbird\nmouse\nrat"}), "Pets");
  EXPECT_EQ(name_after({"cat\ndog\nfish\nbird\nhorse"}), "Pets");
  EXPECT_EQ(name_after({"mouse\nbird\ndog\ncat"}), "Pets");
  EXPECT_EQ(name_after({"red\ngreen"}), "");
  EXPECT_EQ(name_after({"cat\ndog\nfish\nred\ngreen"}), "");
  EXPECT_EQ(name_after({""}), "");
  EXPECT_EQ(name_after({"cat\ndog\nfish\nbird", "cat\ndog\nfish", "cat\ndog\nfi", "cat\ndog"}), "");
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
  EXPECT_EQ(maker.node("dobble/words").value, "old");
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

TEST(DobbleMaker, ThePlayTabPlaysTheOpenDeckAndGoesOnWithItsGame) {
  Player maker("#/dobble/make?symbols=4&words=a%0Ab");
  maker.tap("view/play");
  EXPECT_EQ(maker.field("words") + maker.field("symbols"), "a\nb4");
  for (const std::string& move : maker.legal_moves()) {
    if (maker.field("moves").empty()) maker.play(move);
  }
  const std::string moves = maker.field("moves");
  ASSERT_NE(moves, "");
  for (const char* id : {"pause", "view/make", "view/play"}) maker.activate(id);
  EXPECT_EQ(maker.field("moves"), moves);
  maker.activate("view/make");
  maker.type("dobble/words", "a\nb\nc");
  maker.activate("view/play");
  EXPECT_EQ(maker.field("words") + maker.field("moves"), "a\nb\nc");
}

TEST(DobbleMaker, ADoubleTapRemovesOneDeck) {
  Player maker("#/dobble/make");
  maker.app().ui().host.post({"shelf", "", "1", "#/dobble/make?words=a", "2", "#/dobble/make?words=a"});
  maker.activate("dobble/part/decks");
  maker.double_tap("dobble/deck/0/remove");
  EXPECT_TRUE(maker.find("dobble/deck/0") && !maker.find("dobble/deck/1"));
}

TEST(DobbleMaker, EveryPartFitsEveryScreen) {
  for (const std::string_view language : kLanguages) {
    for (const Point size :
         {Point{1024, 768}, {768, 1024}, {390, 844}, {640, 480}, kLeastLandscape, kLeastPortrait}) {
      Player maker(concat({"#/dobble/make?symbols=4&cards=3&words=old&pictures=0123456789ab&captions=c&lang=",
                           language}),
                   size);
      Host& page = maker.app().ui().host;
      page.post({"list", "file", "text", "", "a\tb\nc\nd\ne\nf\ng\nh\ni", "offer\na → b", "joined\nc",
                 "pairs\nyes\nno\nyes",
                 "separator\nnone\nnone\ncomma\nsemicolon\ntab\nbar\nequals\ndash\ncolon\nspace",
                 "loose\njoin\njoin\nword", "heading\nword\nword\nheading", "markers\ndrop\ndrop\nkeep",
                 "tags\ndrop\ndrop\nkeep"});
      page.post({"encodings", "list.csv", "windows-1250\ntűz", "windows-1251\nкот"});
      page.post({"shelf", "1", "1", "#/dobble/make?words=a", "2", "#/dobble/make?words=a"});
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
