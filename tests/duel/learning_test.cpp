#include <gtest/gtest.h>

#include "games/fibonacci/model/rules.h"
#include "impartial/advice.h"
#include "support/player.h"

namespace kavics::test {
namespace {

constexpr const char* kDuels[] = {"queen", "split", "race", "fibonacci"};

TEST(Hints, GoFromAQuestionToEveryWinningMove) {
  Player player("#/fibonacci/play?pile=50");
  player.tap("hint");
  EXPECT_TRUE(player.shows("Which small piles"));
  player.tap("hint");
  EXPECT_TRUE(player.shows("The last part is 3"));
  player.tap("hint");
  EXPECT_TRUE(player.shows("Winning here: take 3 or take 16"));
  player.tap("confirm");
  EXPECT_EQ(player.field("moves"), "3");
  EXPECT_FALSE(player.shows("Winning here"));
}

TEST(Hints, AdmitALostPositionAndCanBeTurnedOff) {
  Player player("#/queen/play?from=3-5");
  for (int step = 0; step < 3; ++step) player.tap("hint");
  EXPECT_TRUE(player.shows("nothing wins from here"));
  for (const char* game : kDuels) {
    player.open(concat({"#/", game, "/play?hints=off"}));
    EXPECT_FALSE(player.find("hint") || player.find("guess-open")) << game;
  }
}

TEST(Review, MarksTheSlipAndOffersToTryAgainFromThere) {
  Player player("#/queen/play?from=11-15&moves=6-10.6-9.6-8.3-5.3-4.1-2.1-1.0-0&opponent=perfect");
  player.tap("log");
  EXPECT_TRUE(player.shows("You: (6, 8). This threw away the win."));
  EXPECT_FALSE(player.shows("(6, 10). This threw"));
  player.tap("review-open");
  EXPECT_TRUE(player.shows("Move 3 (You) threw away the win: (6, 8). It left a winning reply: (3, 5)."));
  EXPECT_TRUE(player.shows("would have kept it: (4, 7)."));
  player.tap("review/confirm");
  EXPECT_EQ(player.field("moves"), "6-10.6-9");
}

TEST(Review, CountsAWinningMoveThatIsNotTheTextbookOne) {
  Player player("#/fibonacci/play?pile=17&moves=4.5.8");
  player.tap("review-open");
  EXPECT_TRUE(player.shows("never let a win slip"));
  EXPECT_FALSE(player.find("review/confirm"));
}

TEST(Endings, OfferUndoAndHopeForASlipOnlyWhereThereIsOne) {
  EXPECT_TRUE(Player("#/split/play?heaps=1").shows("First has no move"));
  EXPECT_TRUE(Player("#/queen/play?from=1-1&you=second").shows("very first move"));
  EXPECT_TRUE(Player("#/queen/play?from=2-3&moves=2-2").shows("Undo a move"));
  EXPECT_TRUE(Player("#/queen/play?from=1-2&moves=1-1").shows("never had a winning move"));
  EXPECT_FALSE(Player("#/nim/play?heaps=3-4-5&take=7.8&last=loses").shows("You win"));
  for (const auto& [link, has_hope] :
       {std::pair{"#/split/play?heaps=7&equal=yes", false}, {"#/split/play?heaps=7", true}}) {
    Player player(link);
    for (int step = 0; step < 3; ++step) player.tap("hint");
    EXPECT_EQ(player.shows("watch for a slip"), has_hope) << link;
  }
}

TEST(Limits, EachGameIsPlayedAtItsLimitFromTheKeypad) {
  const char* const cases[][3] = {{"#/fibonacci/play?pile=100000", "24975", "24975"},
                                  {"#/race/play?target=100000&said=20000", "33333", "33333"},
                                  {"#/race/play?target=100000&said=20000&form=pebbles", "13333", "33333"},
                                  {"#/split/play?heaps=2000", "1222", "2000-778"}};
  for (const auto& [link, digits, move] : cases) {
    for (const Point size : {Point{1024, 768}, {390, 844}, {640, 480}}) {
      Player player(concat({link, "&opponent=human&lang=hu"}), size);
      for (const char digit : std::string_view(digits)) player.tap(concat({"keypad/", digit - '0'}));
      EXPECT_EQ(player.app().ui().faults(), std::vector<std::string>());
      player.tap("confirm");
      EXPECT_EQ(player.field("moves"), move);
    }
  }
}

}  // namespace
}  // namespace kavics::test
