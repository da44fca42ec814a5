#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "app/lesson/ready.h"
#include "app/lesson/work.h"
#include "app/teacher.h"
#include "support/files.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

using lesson::Item;
using lesson::Plan;

std::string lesson_of(const std::vector<std::string>& specs, std::string_view more = "") {
  Link link{"lesson", "play"};
  for (int i = 0; i < count_of(specs); ++i) link.set(concat({"i", i + 1}), specs[i]);
  return concat({link.text(), more});
}

std::string small_lesson(std::string_view more = "&name=Anna") {
  return lesson_of({"queen/task?kind=move&from=2-4", "ask:Why?", "split/task?kind=win&heaps=6",
                    "race/why?step=3", "queen/play?from=5-9&opponent=human"},
                   more);
}

Plan plan_of(std::string_view address) {
  const Link link = *Link::parse(address);
  Fields fields(link);
  return Plan::read(fields);
}

// The first text of that name in some JSON.
std::string text_in(const std::string& json, std::string_view name) {
  const size_t at = json.find(concat({"\"", name, "\":\""}));
  if (at == std::string::npos) return {};
  const size_t begin = at + name.size() + 4;
  return json.substr(begin, json.find('"', begin) - begin);
}

std::string asked(Player& player, std::string_view question, std::string_view subject) {
  return answer_teacher(player.app().ui(), question, subject);
}

std::string hand_in_of(Player& player) {
  return text_in(asked(player, "answers", player.app().link()), "link");
}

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
      for (const std::string& action : Posed(plan.link_of(number, "").text()).task().solution())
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

INSTANTIATE_TEST_SUITE_P(Lessons, ReadyLesson, testing::Range(1, lesson::kReadyLessons + 1));

// If this fails, hand-ins from released copies would be marked against other numbers.
TEST(Lessons, GiveTheSameNumbersForEver) {
  std::string lines;
  for (int ready = 1; ready <= lesson::kReadyLessons; ++ready) {
    const Plan plan = plan_of(concat({"#/lesson/play?numbers=own&ready=", ready}));
    for (int number = 1; number <= plan.count(); ++number) {
      if (plan.item(number).kind != Item::Kind::task) continue;
      for (const std::string_view name : {"", "Anna"}) {
        const Posed posed(plan.link_of(number, name).text());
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
    targets.insert(*own.link_of(8, concat({"Pupil ", pupil})).find("target"));
    EXPECT_EQ(*same.link_of(8, concat({"Pupil ", pupil})).find("target"), "100");
  }
  EXPECT_GT(targets.size(), 6U);
  EXPECT_EQ(own.link_of(8, "anna").text(), own.link_of(8, "Anna").text());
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
  for (const auto& entry : player.device().entries) EXPECT_EQ(entry.first, "lesson/work");
}

TEST(Lessons, ReadWorkThatWasKeptInTheFirstFormat) {
  Player player;
  player.device().entries["lesson/work"] = read_file(KAVICS_ROOT "/tests/fixtures/lesson-work-v1.txt");
  player.open("#/lesson/play?ready=1&name=Anna");
  EXPECT_EQ(player.field("item"), "3");
  EXPECT_TRUE(player.reports(R"("solved":[true,false,)"));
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
  EXPECT_TRUE(player.device().entries.empty());
}

TEST(Lessons, FollowAClickerThroughAWhyStep) {
  Player player(small_lesson("&name=Anna&item=3"));
  player.press("PageDown");
  ASSERT_NE(player.find("why/show"), nullptr);
  player.press("PageDown");
  EXPECT_EQ(player.field("item"), "4");
  EXPECT_EQ(player.find("why/show"), nullptr);
  player.tap("why/next");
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

TEST(Lessons, NeverTakeACutOffLinkForAWholeOne) {
  Player player(small_lesson());
  player.play("2-3");
  player.play("2-1");
  const std::string whole = hand_in_of(player);
  const std::string read = asked(player, "answers", whole);
  ASSERT_EQ(text_in(read, "name"), "Anna");
  for (size_t size = 1; size <= whole.size(); ++size) {
    const std::string answer = asked(player, "answers", whole.substr(0, size));
    EXPECT_TRUE(answer == read || answer.starts_with(R"({"error")")) << size;
  }
  const std::string set = text_in(read, "lesson");
  for (size_t size = set.find('?'); size < set.size(); ++size)
    EXPECT_NE(player.open(set.substr(0, size)), "") << size;
  EXPECT_NE(player.open(set.substr(0, set.size() - 30)).find("cut off"), std::string::npos);
  EXPECT_NE(player.open("#/lesson/play?i31=note:x").find("30"), std::string::npos);
  EXPECT_NE(player.open(lesson_of({"lesson/play?ready=1"})).find("cannot be an item"), std::string::npos);
  EXPECT_NE(player.open(small_lesson("&name=Cili&a1=9-9")), "");
}

TEST(Lessons, ReplayAHandInWithoutChangingIt) {
  Player pupil(small_lesson());
  pupil.play("2-3");
  Player teacher(hand_in_of(pupil));
  EXPECT_TRUE(teacher.shows("Handed in by Anna"));
  teacher.play("2-1");
  EXPECT_EQ(hand_in_of(teacher), hand_in_of(pupil));
  EXPECT_TRUE(teacher.device().entries.empty());
}

TEST(Lessons, BlameTheMoveThatLostAGameAndNotItsLast) {
  Player player;
  // Second wins the race to 100, so the slip is to go first at all.
  Posed lost("#/race/task?kind=win&target=100&seed=1");
  for (int said = 1; lost.task().tries() == 0 && said < 100; ++said) lost.take(concat({said}));
  ASSERT_GT(lost.task().first_slip(), 0);
  const std::string json = asked(
      player, "mark", "#/race/task?kind=win&target=100&seed=1&moves=" + join(lost.task().actions(), "."));
  EXPECT_NE(json.find(R"("solved":false,"tries":1)"), std::string::npos) << json;
  EXPECT_NE(json.find(R"("slip":{"moves":"1",)"), std::string::npos) << json;
}

TEST(Lessons, JudgeOnlyThePupilsOwnMovesInASharedGame) {
  // The teacher's first move throws the win away, and the pupil's one move wins.
  Player player("#/queen/play?from=2-4&opponent=human&moves=2-3.2-2");
  EXPECT_NE(asked(player, "judge", player.app().link()).find("duel.slip"), std::string::npos);
  player.play("0-0");
  for (const std::string& link : {player.app().link(), Player(player.app().link(), player).app().link(),
                                  text_in(asked(player, "judge", player.app().link()), "link")}) {
    const std::string verdict = asked(player, "judge", link);
    EXPECT_EQ(verdict.find("duel.slip"), std::string::npos) << verdict;
    EXPECT_NE(verdict.find(R"("key":"given")"), std::string::npos) << verdict;
  }
}

TEST(Lessons, OfferAPositionAsTasksAndAsPlayInPairs) {
  Player player;
  const std::string json = asked(player, "offers", "#/queen/play?from=3-5&opponent=easy&hinted=2");
  EXPECT_EQ(json.find("kind=move"), std::string::npos) << "no move wins from there";
  for (const std::string_view part : {"kind=win", "kind=prove", "opponent=human"})
    EXPECT_NE(json.find(part), std::string::npos) << json;
  EXPECT_EQ(json.find("hinted"), std::string::npos);
}

TEST(Lessons, ShowTheClassItsAnswersAndReplayTheSlip) {
  Link link{"lesson", "class"};
  link.set("task", "#/queen/task?kind=move&from=2-4&seed=1");
  Player player(link.text() + "&answers=2-3.2-1&counts=8.3&slip=2-3");
  EXPECT_TRUE(player.shows("(2, 3): 8 pupils"));
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.tap("class/slip");
  EXPECT_TRUE(player.reports(R"("moves":["2-3"])"));
  player.tap("class/counts");
  EXPECT_TRUE(player.reports(R"("moves":[])"));
  EXPECT_NE(player.open(link.text() + "&answers=9-9&counts=1"), "");
}

}  // namespace
}  // namespace kavics::test
