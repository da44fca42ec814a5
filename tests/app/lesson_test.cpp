#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "app/lesson/plan.h"
#include "app/lesson/ready.h"
#include "support/files.h"
#include "support/lessons.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

using lesson::Item;
using lesson::Plan;

class ReadyLesson : public testing::TestWithParam<int> {};

TEST_P(ReadyLesson, IsSoundAndCanBeFinishedWithinAScannableCode) {
  const std::string link = concat({"#/lesson/play?ready=", GetParam()});
  const Plan plan = plan_of(link);
  Player player(link + "&name=Kov%C3%A1cs%20Anna", kLeastPortrait);
  int tasks = 0;
  for (int number = 1; number <= plan.count(); ++number) {
    EXPECT_EQ(faults_of(player.app().ui()), Faults()) << number;
    EXPECT_EQ(player.node("lesson/place").label, concat({number, " / ", plan.count()}));
    if (plan.item(number).kind == Item::Kind::question)
      player.type("lesson/sentence", "Because the last move decides who wins, so we count back.");
    if (plan.item(number).kind == Item::Kind::task) {
      ++tasks;
      for (const std::string& action : Posed(link_of(plan, number, "").text()).task().solution())
        ASSERT_EQ(player.play(action), "") << number;
    }
    player.tap("lesson/next");
  }
  EXPECT_GE(tasks, 5);
  EXPECT_TRUE(player.reports(R"("score":100)"));
  // With a site's address, that is a code of under a hundred squares a side.
  EXPECT_LT(hand_in_of(player).size(), 700U);
}

TEST_P(ReadyLesson, HasEveryWordInEveryLanguage) {
  for (const std::string_view language : kLanguages) {
    Player player(concat({"#/?lang=", language}));
    const std::string json = asked(player, "lesson", concat({"#/lesson/make?ready=", GetParam()}));
    EXPECT_EQ(text_in(json, "play"), concat({"#/lesson/play?ready=", GetParam()})) << json;
    EXPECT_EQ(player.app().ui().faults(), Faults());
  }
}

TEST_P(ReadyLesson, HasAModelAnswerToEachQuestion) {
  Player player;
  const Plan plan = plan_of(concat({"#/lesson/play?ready=", GetParam()}));
  const std::string json = asked(player, "lesson", concat({"#/lesson/make?ready=", GetParam()}));
  const auto questions = std::ranges::count(plan.items, Item::Kind::question, &Item::kind);
  ASSERT_GT(questions, 0);
  for (int nth = 0; nth < questions; ++nth) EXPECT_GT(text_in(json, "answer", nth).size(), 40U) << nth;
}

TEST_P(ReadyLesson, DealsPupilsNumbersOfTheirOwn) {
  Player player;
  const std::string json = asked(player, "lesson", concat({"#/lesson/make?numbers=own&ready=", GetParam()}));
  int varying = 0;
  for (const std::string_view field : split(json, ',')) varying += field == R"("varies":true)" ? 1 : 0;
  EXPECT_GE(varying, 5);
}

INSTANTIATE_TEST_SUITE_P(Lessons, ReadyLesson, testing::Range(1, lesson::kReadyLessons + 1));

// If this fails, hand-ins from released copies would be marked against other numbers.
TEST(Lessons, GiveTheSameNumbersForEver) {
  std::string lines;
  for (int ready = 1; ready <= lesson::kReadyLessons; ++ready) {
    const Plan plan = plan_of(concat({"#/lesson/play?numbers=own&ready=", ready}));
    for (int number = 1; number <= plan.count(); ++number) {
      if (plan.item(number).kind != Item::Kind::task) continue;
      for (const std::string_view name : {"", "Anna"}) {
        const Posed posed(link_of(plan, number, name).text());
        lines += concat({ready, ".", number, " ", name.empty() ? "-" : name, " ", posed.task().link().text(),
                         " ", join(posed.task().solution(), "."), "\n"});
      }
    }
  }
  const std::string pinned = read_file(KAVICS_ROOT "/tests/fixtures/lessons.txt");
  if (lines != pinned) std::ofstream(KAVICS_ROOT "/build/lessons.txt") << lines;
  EXPECT_TRUE(lines == pinned) << "compare build/lessons.txt with tests/fixtures/lessons.txt";
}

TEST(Lessons, OwnNumbersFollowTheNameAndNothingElse) {
  const Plan own = plan_of("#/lesson/play?ready=1&numbers=own");
  const Plan same = plan_of("#/lesson/play?ready=1");
  std::set<std::string> targets;
  for (int pupil = 0; pupil < 12; ++pupil) {
    targets.insert(*link_of(own, 8, concat({"Pupil ", pupil})).find("target"));
    EXPECT_EQ(*link_of(same, 8, concat({"Pupil ", pupil})).find("target"), "100");
  }
  EXPECT_GT(targets.size(), 6U);
  EXPECT_EQ(link_of(own, 8, "anna").text(), link_of(own, 8, "Anna").text());
}

TEST(Lessons, KeepAnInventedPieceButDoNotHandItIn) {
  Player player("#/lesson/play?ready=7&name=Anna&item=6");
  const auto open = [&player] { return text_in(player.app().state(), "open"); };
  const std::string given = open();
  player.tap("pad/1-2");
  const std::string invented = open();
  ASSERT_NE(invented, given);
  player.tap("lesson/next");
  ASSERT_EQ(player.open("#/lesson/play?ready=7&name=Anna&item=6"), "");
  EXPECT_EQ(open(), invented);
  EXPECT_EQ(hand_in_of(player).find("steps"), std::string::npos);
}

TEST(Lessons, RefuteTheLawsThatTheirNotesNameAndOfferNoWayOut) {
  const std::pair<std::string, std::string> laws[] = {{"x=y", "[0,2]"},
                                                      {"x mod 2 = 0", "[0,1]"},
                                                      {"(x + y) mod 2 = 0", "[1,1]"},
                                                      {"x mod 2 = 0 and y mod 2 = 0", "null"}};
  Player player("#/lesson/play?ready=7&name=Anna&item=9");
  for (const auto& [law, counter] : laws) {
    player.type("guess", law);
    player.activate("guess/check");
    for (int i = 0; i < 100 && player.reports(R"("guess":null)"); ++i) player.wait(100);
    EXPECT_TRUE(player.reports(R"("counter":)" + counter)) << law;
    for (const char* id : {"guess/play", "rule/play"}) EXPECT_EQ(player.find(id), nullptr) << id;
  }
}

TEST(Lessons, AskForANameAndHaveNoTabs) {
  Player player(small_lesson(""));
  EXPECT_TRUE(player.node("lesson/start").disabled);
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.type("lesson/name", " Anna ");
  player.type("lesson/partner", "Béla");
  player.tap("lesson/start");
  EXPECT_EQ(player.field("name"), "Anna & Béla");
  for (int item = 1; item <= 5; ++item) {
    EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults()) << item;
    EXPECT_EQ(player.find("view"), nullptr);
    player.tap("lesson/next");
  }
}

TEST(Lessons, KeepWorkThroughAReloadAFreshScanAndASecondTab) {
  Player player(small_lesson());
  Player second(small_lesson(), player);
  player.tap("hint");
  player.play("2-1");
  player.tap("lesson/next");
  player.type("lesson/sentence", "It is <b>safe</b> & sound");
  second.tap("lesson/next");
  second.tap("lesson/next");
  second.play("6-2");

  EXPECT_TRUE(Player(player.app().link()).reports(R"("solved":[true,false],"score":50)"));
  Player scanned(small_lesson(""), player);
  scanned.tap("lesson/resume");
  EXPECT_EQ(scanned.field("a1"), "2-1");
  EXPECT_EQ(scanned.field("h1"), "1");
  EXPECT_EQ(scanned.field("a2"), "It is <b>safe</b> & sound");
  EXPECT_EQ(scanned.field("a3"), "6-2");
  EXPECT_EQ(scanned.field("item"), "3");
  EXPECT_EQ(Player(small_lesson("&name=Cili"), player).field("a1"), "");
  for (const std::string& key : player.device().keys("work/")) EXPECT_NE(key.find("/lesson/"), key.npos);
}

TEST(Lessons, KeepWorkOnTheItemsThatRemainThroughAnEdit) {
  const std::string move = "queen/task?kind=move&from=2-4";
  Player player(lesson_of({"note:Hello", move, "ask:Why?"}, "&name=Anna&item=2"));
  player.play("2-1");
  player.tap("lesson/next");
  player.type("lesson/sentence", "Because");
  const std::string first = hand_in_of(player);
  const std::string was =
      "&id=k1&name=Anna&was=" + text_in(asked(player, "lesson", player.app().link()), "asWas");

  player.open(lesson_of({"ask:Why?", "queen/task?kind=move&from=3-4", move}, was + "&title=Monday"));
  EXPECT_TRUE(player.reports(R"("solved":[false,true])"));
  EXPECT_EQ(player.field("a1"), "Because");
  player.type("lesson/sentence", "Reworded");
  const std::string both = concat({hand_in_of(player), "\n", first});
  EXPECT_EQ(text_in(asked(player, "answers", both), "answer"), "Reworded");
  EXPECT_TRUE(mark_in(player, both, 3).starts_with(R"({"solved":true)"));

  player.open(lesson_of({move}, was + "&numbers=own"));
  EXPECT_TRUE(player.reports(R"("solved":[false])")) << "own numbers ask something else";
  player.open(lesson_of({"ask:Why?"}, was));
  EXPECT_EQ(player.field("a1"), "Reworded");
}

TEST(Lessons, KeepALongAnswerAndSayWhatIsTooLong) {
  Player player(lesson_of(std::vector<std::string>(30, "ask:Why?"), "&name=Anna"));
  std::string proof;
  for (int letters = 0; letters < 1000; ++letters) proof += "ő";
  for (int item = 1; item <= 30; ++item) {
    player.type("lesson/sentence", item < 30 ? proof : proof + "!");
    if (item < 30) player.activate("lesson/next");
  }
  EXPECT_TRUE(player.shows("Only the first 1000"));
  EXPECT_EQ(player.node("lesson/sentence").value, proof + "!");
  Player teacher(hand_in_of(player));
  EXPECT_EQ(teacher.field("a1") + teacher.field("a30"), proof + proof);
}

TEST(Lessons, CountATaskAsTriedOnlyOnceItHasBeenAnswered) {
  Player player(small_lesson());
  player.play("2-3");
  for (int item = 1; item < 3; ++item) player.activate("lesson/next");
  player.play("6-2");
  EXPECT_TRUE(player.reports(R"("tried":[true,false])"));
}

TEST(Lessons, CallNoSolvedLevelBorrowed) {
  EXPECT_FALSE(Player(lesson_of({"queen/path?level=1"}, "&name=Anna&a1=0-0")).shows("came with the link"));
}

TEST(Lessons, PreviewAfreshAndKeepNothing) {
  Player player(small_lesson("&name=Teacher&preview=1"));
  player.play("2-1");
  EXPECT_TRUE(Player(player.app().link(), player).reports(R"("score":50)"));
  EXPECT_TRUE(Player(small_lesson("&name=Teacher&preview=1"), player).reports(R"("score":0)"));
  EXPECT_TRUE(player.device().entries.empty());
}

TEST(Lessons, OpenThoughAChatAppHasDroppedALastFullStop) {
  Player player;
  const std::string link = text_in(asked(player, "lesson", lesson_of({"note:Look."})), "play");
  ASSERT_TRUE(link.ends_with("Look%2E"));
  EXPECT_EQ(player.open(link.substr(0, link.size() - 3)), "");
}

TEST(Lessons, GiveNoEmptyQuestionAndSayWhichItemsVary) {
  Player player;
  const std::string json = asked(player, "lesson",
                                 lesson_of({"ask: ", "queen/task?kind=move&from=2-4",
                                            "queen/path?level=2&seed=1", "dobble/task?kind=break"},
                                           "&numbers=own"));
  for (const char* item : {R"("given":false,"number":0,"varies":false)", R"("number":1,"varies":false)",
                           R"("number":2,"varies":true)", R"("number":3,"varies":true)"})
    EXPECT_NE(json.find(item), json.npos) << item << " is not in " << json;
}

TEST(Lessons, LeaveOutWorkThatDoesNotFitOnlyWhereTheLinkAllowsIt) {
  Player player(small_lesson("&name=Anna&a1=9-9&a2=Why&a9=1&item=9&lenient=1"));
  EXPECT_EQ(player.field("a1") + player.field("a2"), "Why");
  EXPECT_EQ(player.open(player.app().link()), "");
}

TEST(Lessons, LetANameBeCorrectedOrTheTabletBePassedOn) {
  Player player(small_lesson("&name=Ana"));
  player.play("2-1");
  player.tap("lesson/back");
  player.type("lesson/name", "Anna");
  player.tap("lesson/rename");
  EXPECT_EQ(player.field("a1"), "2-1");
  player.tap("lesson/back");
  player.type("lesson/name", "Béla");
  player.tap("lesson/start");
  EXPECT_EQ(player.field("a1"), "");
  EXPECT_EQ(Player(small_lesson(), player).field("a1"), "2-1");
}

TEST(Lessons, TellAPortalOfEachNewScoreAndStoreNothingThere) {
  Player player(small_lesson("&name=Anna&embed=1"));
  player.play("2-3");
  EXPECT_EQ(player.take_events(), std::vector<std::string>{"move 2-3"});
  player.play("2-1");
  EXPECT_EQ(player.take_events(),
            (std::vector<std::string>{"move 2-1", "finished", R"({"score":50,"kind":"score"})"}));
  player.tap("lesson/next");
  player.tap("lesson/back");
  EXPECT_TRUE(player.take_events().empty());

  // The page round it is reloaded.
  player.open(small_lesson("&embed=1"));
  EXPECT_EQ(player.take_events(), std::vector<std::string>{R"({"score":50,"kind":"score"})"});
  player.tap("lesson/back");
  player.type("lesson/name", "Béla");
  player.tap("lesson/start");
  EXPECT_EQ(player.take_events(), std::vector<std::string>{R"({"score":0,"kind":"score"})"});
  EXPECT_TRUE(player.reports(R"("player":null)"));
  EXPECT_TRUE(player.device().entries.empty());
}

TEST(Lessons, FollowAClickerThroughAWhyStep) {
  Player player(small_lesson("&name=Anna&item=3"));
  player.press("PageDown");
  ASSERT_NE(player.find("why/show"), nullptr);
  player.press("PageDown");
  EXPECT_EQ(player.field("item"), "4");
  EXPECT_EQ(player.find("why/show"), nullptr);
  player.tap("lesson/next");
  EXPECT_EQ(player.field("item"), "5");
  player.press("ArrowLeft");
  EXPECT_EQ(player.field("item"), "4");
  EXPECT_EQ(player.find("why/show"), nullptr);
}

TEST(Lessons, OfferHintsItemByItem) {
  Player player(small_lesson("&name=Anna&nohints=1.4"));
  EXPECT_EQ(player.find("hint"), nullptr);
  player.open(small_lesson("&name=Anna&nohints=1.4&item=3"));
  EXPECT_NE(player.find("hint"), nullptr);
}

}  // namespace
}  // namespace kavics::test
