#include "app/teacher.h"

#include <gtest/gtest.h>

#include "app/games.h"
#include "support/player.h"
#include "ui/classroom.h"

namespace kavics::test {
namespace {

class Teacher : public testing::Test {
 protected:
  std::string ask(std::string_view question, std::string_view subject) {
    return answer_teacher(player_.app().ui(), question, subject);
  }

  void expect_answer(std::string_view question, std::string_view link,
                     const std::vector<std::string>& parts) {
    const std::string answer = ask(question, link);
    for (const std::string& part : parts) {
      EXPECT_NE(answer.find(part), std::string::npos) << link << " gave " << answer << "\nwithout " << part;
    }
  }

  Player& player() { return player_; }

 private:
  Player player_{"#/race/play?target=40&seed=1"};
};

// Game-tree search, with nothing of the game's own formula.
bool mover_wins(int pebbles, int cap) {
  for (int take = 1; take <= std::min(cap, pebbles); ++take) {
    if (!mover_wins(pebbles - take, 2 * take)) return true;
  }
  return false;
}

TEST_F(Teacher, NamesTheSlipsThatASearchFinds) {
  Random random(3);
  int slips_in_all = 0;
  for (int game = 0; game < 60; ++game) {
    const int pile = random.between(4, 20);
    std::vector<std::string> moves;
    std::vector<int> slips;
    for (int pebbles = pile, cap = pile - 1; pebbles > 0;) {
      const int take = random.between(1, std::min({cap, pebbles, 4}));
      moves.push_back(concat({take}));
      if (mover_wins(pebbles, cap) && mover_wins(pebbles - take, 2 * take)) slips.push_back(count_of(moves));
      pebbles -= take;
      cap = 2 * take;
    }
    const std::string answer =
        ask("judge", concat({"#/fibonacci/play?opponent=human&pile=", pile, "&moves=", join(moves, ".")}));
    slips.resize(std::min(count_of(slips), 3));
    slips_in_all += count_of(slips);
    for (int ply = 1; ply <= count_of(moves); ++ply) {
      EXPECT_EQ(answer.find(concat({R"("number":")", ply, "\""})) != std::string::npos,
                std::find(slips.begin(), slips.end(), ply) != slips.end())
          << answer;
    }
    EXPECT_NE(answer.find(moves.size() % 2 == 1 ? "outcome.first" : "outcome.second"), std::string::npos);
  }
  EXPECT_GT(slips_in_all, 60);
}

TEST_F(Teacher, JudgesTheGamesForTwo) {
  expect_answer("judge", "#/queen/play?from=2-3&moves=2-2.0-0&hinted=2&undone=1&embed=1&seed=5",
                {"outcome.computer", R"("hints":2,"undos":1)", "duel.slip", "(1, 2)", "undone=1&replay=1\""});
  expect_answer("judge", "#/queen/play?from=1-2&moves=1-1.0-0", {"outcome.computer", "duel.no_chance"});
  expect_answer("judge", "#/race/play?target=3&you=second&moves=1.3", {"outcome.pupil", "duel.no_slip"});
  expect_answer("judge", "#/split/play?heaps=13&moves=13-1", {"outcome.unfinished", "5 + 8"});
}

TEST_F(Teacher, JudgesTheCoins) {
  const std::string perfect = "#/coins/play?opponent=perfect&moves=";
  expect_answer("judge", perfect + "0101.0011.0101.0001.0101.0011.0101",
                {"outcome.pupil", sentence("coins.sure", {{"count", 7}}), "coins.no_waste"});
  expect_answer("judge", perfect + "0101.0011.0001&end=gave-up",
                {"outcome.computer", sentence("coins.wasted", {{"number", 3}, {"count", 5}})});
  expect_answer("judge", "#/coins/play?n=3&opponent=perfect&moves=001", {"coins.no_plan"});
  expect_answer("judge", "#/coins/play?you=turner&start=0101&moves=0101", {"coins.no_escape"});
  expect_answer("judge", "#/coins/play?n=3&you=turner&start=001&moves=001", {"coins.first_flip"});
  expect_answer("judge", "#/coins/play?n=3&you=turner&start=001&moves=010.t0.100",
                {"outcome.computer", "coins.bad_turn"});
}

TEST_F(Teacher, JudgesTheTriangleAndTheTrick) {
  expect_answer("judge", "#/triangle/play?sides=4-6-9&moves=a", {"outcome.pupil", "0.600"});
  expect_answer("judge", "#/triangle/play?sides=5-5-8&handed=1",
                {"outcome.computer", sentence("triangle.too_alike", {{"one", "a"}, {"other", "b"}})});
  expect_answer("judge", "#/triangle/play?sides=5-5-8&you=second&moves=a",
                {"outcome.computer", sentence("triangle.missed", {{"side", "c"}, {"share", "0.500"}})});
  const std::string hand = "#/trick/play?hand=AC-7D-TH-JS-KS&you=";
  expect_answer("judge", hand + "magician&moves=KS", {"outcome.right"});
  expect_answer("judge", hand + "magician&moves=QS", {"outcome.wrong", "queen of spades", "king of spades"});
  expect_answer("judge", hand + "assistant&moves=JS.AC.7D.TH", {"trick.wrong.assistant", "queen of spades"});
  expect_answer("judge", hand + "audience", {"outcome.watched"});
}

TEST_F(Teacher, JudgesADobbleRace) {
  Player racer("#/dobble/play?symbols=3&players=2&seed=4");
  for (int card = 0; card < 3; ++card) {
    for (int symbol = 1; !racer.play(concat({"1-", symbol})).empty(); ++symbol) ASSERT_LT(symbol, 7);
  }
  expect_answer("judge", racer.app().link(),
                {sentence("outcome.player", {{"number", 2}}),
                 sentence("dobble.found", {{"player", "Player 2"}, {"count", 3}})});
}

TEST_F(Teacher, SharesAPositionWithoutThePupilsRecord) {
  const std::string link = "#/queen/play?from=5-9&seed=2&moves=5-8&hinted=1&lang=hu";
  expect_answer("share", link + "&opponent=easy&lang=",
                {R"("#/queen/play?from=5-9&opponent=easy&you=first&seed=2&moves=5-8")"});
  expect_answer("share", link + "&opponent=human&moves=&hints=off",
                {R"("#/queen/play?from=5-9&opponent=human&seed=2&lang=hu&hints=off")"});
  expect_answer("share", "#/coins/play?moves=0101&end=gave-up&seed=2&moves=", {R"(&seed=2")"});
}

TEST_F(Teacher, EveryChoiceOfEveryGameOpensAndHasAName) {
  for (const Game* game : all_games()) {
    for (const Key* key : game->views[0].keys) {
      // The words of a rule are stepped through in its sentence, and Share has no choice for them.
      for (const std::string_view word : key->labels.empty() ? Words() : key->offers) {
        const std::string link = concat({"#/", game->id, "/play?", key->name, "=", word});
        expect_answer("share", link, {concat({R"("value":")", word, "\""})});
        EXPECT_TRUE(player().app().ui().catalogue.has(concat({key->labels, ".", word}))) << link;
      }
    }
  }
}

TEST_F(Teacher, LeavesTheOpenGameAloneWhateverItIsAsked) {
  const std::string state = player().app().state();
  expect_answer("judge", "#/queen/play?from=5-9&moves=7-7", {"\"error\"", "7"});
  expect_answer("judge", "#/queen/why", {"does not open a game"});
  expect_answer("judge", "#/", {"does not open a game"});
  expect_answer("share", std::string(20000, 'x'), {"too long"});
  for (const Game* game : all_games()) {
    expect_answer("worksheet", game->id, {"#/lesson/play?i1="});
    EXPECT_EQ(ask("judge", concat({"#/", game->id})).find(R"("start":"")"), std::string::npos) << game->id;
    expect_answer("judge", concat({"#/", game->id}), {"outcome.unfinished"});
    for (const View& view : game->views) {
      expect_answer("share", concat({"#/", game->id, "/", view.name}), {"\"link\""});
    }
  }
  EXPECT_EQ(player().app().state(), state);
  EXPECT_TRUE(player().app().ui().host.take_requests().empty());
}

TEST_F(Teacher, AnEmbeddedGameHasNoShareButCanBeHandedIn) {
  EXPECT_EQ(player().reach("share").label, "Share");
  player().open("#/queen/play?from=3-3&embed=1");
  EXPECT_FALSE(player().can_reach("share"));
  EXPECT_EQ(player().find("hand-in"), nullptr);
  player().play("0-0");
  EXPECT_EQ(player().find("share"), nullptr);
  EXPECT_EQ(player().node("hand-in").label, "Hand in");
}

}  // namespace
}  // namespace kavics::test
