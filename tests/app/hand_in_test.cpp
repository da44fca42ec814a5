#include <gtest/gtest.h>

#include "support/lessons.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

TEST(HandIns, NeverTakeACutOffLinkForAWholeOne) {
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
  const std::string set = text_in(read, "plan");
  for (size_t size = set.find('?'); size < set.size(); ++size)
    EXPECT_NE(player.open(set.substr(0, size)), "") << size;
  EXPECT_NE(player.open(set.substr(0, set.size() - 30)).find("cut off"), std::string::npos);
  EXPECT_NE(player.open("#/lesson/play?i31=note:x").find("30"), std::string::npos);
  EXPECT_NE(player.open(lesson_of({"lesson/play?ready=1"})).find("cannot be an item"), std::string::npos);
  EXPECT_NE(player.open(small_lesson("&name=Cili&a1=9-9")), "");
}

TEST(HandIns, ReplayAHandInWithoutChangingIt) {
  Player pupil(small_lesson());
  pupil.play("2-3");
  Player teacher(hand_in_of(pupil));
  EXPECT_TRUE(teacher.shows("Handed in by Anna"));
  teacher.play("2-1");
  EXPECT_EQ(hand_in_of(teacher), hand_in_of(pupil));
  EXPECT_TRUE(teacher.device().entries.empty());
}

TEST(HandIns, BlameTheMoveThatLostAGameAndNotItsLast) {
  Player player;
  // Second wins the race to 100, so the slip is to go first at all.
  Posed lost("#/race/task?kind=win&target=100&seed=1");
  for (int said = 1; lost.task().tries() == 0 && said < 100; ++said) lost.take(concat({said}));
  ASSERT_GT(lost.task().first_slip(), 0);
  const std::string json = asked(
      player, "mark", "#/race/task?kind=win&target=100&seed=1&moves=" + join(lost.task().actions(), "."));
  EXPECT_NE(json.find(R"("solved":false,"shown":false,"tries":1)"), std::string::npos) << json;
  EXPECT_NE(json.find(R"("slip":{"moves":"1",)"), std::string::npos) << json;
  EXPECT_NE(json.find(R"("round":1)"), std::string::npos) << json;
}

TEST(HandIns, JudgeOnlyThePupilsOwnMovesInASharedGame) {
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

TEST(HandIns, OfferAPositionAsTasksAndAsPlayInPairs) {
  Player player;
  const std::string json = asked(player, "offers", "#/queen/play?from=3-5&opponent=easy&hinted=2");
  EXPECT_EQ(json.find("kind=move"), std::string::npos) << "no move wins from there";
  for (const std::string_view part : {"kind=win", "kind=prove", "opponent=human"})
    EXPECT_NE(json.find(part), std::string::npos) << json;
  EXPECT_EQ(json.find("hinted"), std::string::npos);
}

TEST(HandIns, NameBothWhoShareAGameAndSayWhoWon) {
  Player player("#/queen/play?from=1-2&opponent=human");
  for (const char* move : {"1-1", "0-0"}) player.play(move);
  const auto handed_in_as = [&](std::string_view name) {
    return asked(player, "hand-in", concat({player.app().link(), "\n", name}));
  };
  const std::string link = text_in(handed_in_as("Anna & Béla"), "link");
  EXPECT_NE(mark_in(player, link, 1).find(R"("outcome.named","values":{"name":"Béla"})"), std::string::npos);
  EXPECT_EQ(text_in(handed_in_as("béla & anna"), "player"), text_in(handed_in_as("anna & béla"), "player"));
  EXPECT_NE(text_in(handed_in_as("Cili & Dani"), "player"), text_in(handed_in_as("Anna & Béla"), "player"));
  const std::string nameless = text_in(handed_in_as(""), "link");
  EXPECT_NE(asked(player, "answers", nameless.substr(0, nameless.size() - 12)).find("cut off"),
            std::string::npos);
}

TEST(HandIns, ShowAHandInFromResultsOnlyWhileResultsHasIt) {
  Player player(small_lesson());
  const std::string replay = hand_in_of(player) + "&result=results%2Fx";
  player.storage().write("results/x", "kept");
  player.open(replay);
  EXPECT_NE(player.find("results"), nullptr);
  player.storage().write("results/x", "");
  player.hear_store();
  EXPECT_FALSE(player.shows("Handed in"));
  player.open(replay);
  EXPECT_EQ(player.app().link(), "#/");
}

}  // namespace
}  // namespace kavics::test
