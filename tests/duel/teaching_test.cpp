// What the duels' tasks show, beyond marking an answer: clues, the play-out, and the keys of a pattern.
#include <gtest/gtest.h>

#include "duel/duel.h"
#include "games/queen/view/board.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

using queen::Square;

// Knows only where the piece can go.
bool is_trap_by_search(const queen::Movement& movement, Square at, Last last = Last::wins) {
  const std::vector<Square> moves = movement.reach(at);
  if (moves.empty()) return last == Last::wins;
  return std::ranges::none_of(moves, [&](Square to) { return is_trap_by_search(movement, to, last); });
}

TEST(Clues, AreTrueUnderEveryRuleAndOnlyTheAnswerShowsATrapInReach) {
  for (const char* rule : {"", "&rocks=1-1.3-0", "&last=loses", "&piece=king", "&steps=1-2.2-1.1-0r"}) {
    for (const char* from : {"5-4", "3-5", "4-4", "2-5"}) {
      const Link link = *Link::parse(concat({"#/queen/play?from=", from, rule}));
      SCOPED_TRACE(link.text());
      Fields fields(link);
      const Duel duel{queen::QueenBoard::open, queen::QueenBoard::open(fields), {Opponent::perfect}};
      const queen::Movement movement = queen::read_movement(fields);
      const Square start = *queen::read_start(from);
      const auto is_trap = [&](Square at) { return is_trap_by_search(movement, at, duel.match().last()); };
      for (const int step : {1, 2, 3}) {
        const Clues clues = duel.clues(step);
        EXPECT_EQ(clues.is_lost, step == 3 && is_trap(start));
        for (const Clues::Refutation& each : clues.refuted) {
          const Square to = *queen::read_start(each.move);
          EXPECT_FALSE(is_trap(to));
          if (each.reply.empty()) continue;
          EXPECT_TRUE(movement.can_reach(to, *queen::read_start(each.reply)));
          EXPECT_TRUE(is_trap(*queen::read_start(each.reply)));
        }
        for (const int place : clues.places.all()) {
          const Square trap = queen::position_on(place);
          EXPECT_TRUE(is_trap(trap));
          EXPECT_TRUE(step == 3 || (trap != start && !movement.can_reach(start, trap)));
        }
        const auto losing =
            std::ranges::count_if(movement.reach(start), [&](Square to) { return !is_trap(to); });
        EXPECT_TRUE(step < 3 || count_of(clues.refuted) == losing);
      }
      EXPECT_EQ(duel.match().ply(), 0);
    }
  }
}

void tap_and_wait(Player& player, std::string_view id) {
  player.tap(id);
  player.wait(2000);
}

TEST(PlayOut, EndsOnTheStarThoughTheAnswerAloneIsMarked) {
  Player player("#/queen/path?level=2&seed=1");
  tap_and_wait(player, "queen/1-2");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)"));
  EXPECT_TRUE(player.reports(R"("levels":[false,true)"));
  EXPECT_FALSE(player.shows("Solved!"));
  EXPECT_FALSE(player.find("task/next"));
  player.activate("queen/0-0");
  EXPECT_TRUE(player.shows("Solved!"));
  EXPECT_EQ(player.app().ui().focused(), "task/next");
  EXPECT_EQ(player.field("moves"), "1-2");
}

TEST(PlayOut, ASlipCostsNothingAndCanBeTakenBack) {
  Player player("#/queen/task?kind=move&from=1-5");
  tap_and_wait(player, "queen/1-2");
  const std::string state = player.app().state();
  const std::vector<std::string> moves = player.legal_moves();
  tap_and_wait(player, "queen/" + *std::ranges::find_if(moves, [](auto& move) { return move != "0-0"; }));
  EXPECT_TRUE(player.shows("Try the ending again"));
  EXPECT_EQ(player.app().state(), state);
  tap_and_wait(player, "task/again");
  EXPECT_EQ(player.legal_moves(), moves);

  Player reloaded(player.app().link(), player);
  EXPECT_TRUE(reloaded.shows("Solved!"));
  EXPECT_TRUE(reloaded.legal_moves().empty());
}

TEST(PlayOut, ASlipCanBeTakenBackLongBeforeTheGameIsLost) {
  Player player("#/fibonacci/task?kind=move&pile=22");
  ASSERT_EQ(player.play("1"), "");
  player.wait(2000);
  ASSERT_FALSE(player.find("task/again"));
  // Of the 20 that are left, only taking 2 wins.
  for (const char* id : {"pile/1", "confirm"}) tap_and_wait(player, id);
  EXPECT_EQ(player.node("taking/left").label, "Pebbles left: 18");
  tap_and_wait(player, "task/again");
  EXPECT_EQ(player.node("taking/left").label, "Pebbles left: 20");
}

TEST(Hints, ThePebblesThatTheLastOneChoosesStayChosenUnderAFinger) {
  for (const char* link : {"#/fibonacci/play?pile=16", "#/fibonacci/task?kind=move&pile=16"}) {
    Player player(link);
    for (int step = 0; step < 3; ++step) player.tap("hint");
    for (const char* id : {"pile/3", "pile/1", "pile/3"}) {
      player.tap(id);
      EXPECT_EQ(player.node("confirm").move, "3") << link << " " << id;
    }
  }
}

TEST(Turns, AreChosenOnPebblesPictureInTheFirstPart) {
  Player player("#/queen/path?level=3&seed=1");
  tap_and_wait(player, "go-second");
  tap_and_wait(player, "queen/0-0");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)"));
}

TEST(Known, PlacesAreNotAskedForAgain) {
  const std::string link = "#/queen/task?kind=mark&upto=5&known=2";
  EXPECT_EQ(mark_of(link, "305-503"), "right");
  EXPECT_EQ(mark_of(link, "102-201-305-503"), "refused");
  EXPECT_FALSE(Player(link).find("queen/1-2"));
}

TEST(PatternKeys, RefuseAStartThatDoesNotNeedTheIdea) {
  const auto opens = [](std::string_view keys) {
    return Player().open(concat({"#/queen/task?", keys})).empty();
  };
  EXPECT_TRUE(opens("kind=move&from=1-5&turns=2"));
  EXPECT_FALSE(opens("kind=move&from=5-5&turns=2"));
  // One of its seven moves wins.
  EXPECT_TRUE(opens("kind=move&from=1-5&odds=7"));
  EXPECT_FALSE(opens("kind=move&from=1-5&odds=8"));
  // Going as far as possible wins.
  EXPECT_FALSE(opens("kind=move&from=1-4&rocks=1-1.0-3.0-4.0-2&odds=1"));
  EXPECT_TRUE(opens("kind=win&from=3-5&winner=second"));
  EXPECT_FALSE(opens("kind=win&from=3-5&winner=first"));
  EXPECT_TRUE(opens("kind=mark&upto=5&found=4"));
  EXPECT_FALSE(opens("kind=mark&upto=5&found=3"));
}

TEST(Twins, OfTheQueensFirstPartAreSmallEnoughForAPhone) {
  for (const int level : {1, 3, 12, 16, 24, 26, 32, 33, 35}) {
    Player player(concat({"#/queen/path?seed=1&level=", level}), {390, 844});
    for (int step = 0; step < 3; ++step) player.activate("hint");
    player.activate("task/twin");
    for (const Node& node : player.nodes()) {
      if (!node.is_control()) continue;
      EXPECT_GE(node.rect.shorter(), 43.5) << node.id << " in " << player.app().link();
    }
  }
}

}  // namespace
}  // namespace kavics::test
