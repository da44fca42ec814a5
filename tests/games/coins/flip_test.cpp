// The game that is played flip by flip, against a search on plain strings.
#include <gtest/gtest.h>

#include "games/coins/model/chase.h"
#include "plain_rules.h"
#include "support/tasks.h"

namespace kavics::coins {
namespace {

using test::Player;
using test::Posed;
using Sight = Chase::Sight;

Positions turns_of(std::string coins) {
  Positions all;
  for (size_t turn = 0; turn < coins.size(); ++turn) {
    std::rotate(coins.begin(), coins.begin() + 1, coins.end());
    all.insert(coins);
  }
  return all;
}

Positions flipped_in_place(const Positions& before, const std::string& flip) {
  Positions after;
  for (std::string coins : before) {
    for (size_t i = 0; i < coins.size(); ++i) coins[i] = coins[i] == flip[i] ? '0' : '1';
    if (!has_won(coins, Goal::same)) after.insert(coins);
  }
  return after;
}

// What the player can be left knowing after a flip, with one set for each choice of the turner's.
std::set<Positions> replies(Sight sight, const Positions& known, const std::string& flip) {
  if (sight == Sight::still) return {flipped_in_place(known, flip)};
  if (sight == Sight::blind) return {survivors(known, flip, Goal::same)};
  std::set<Positions> all;
  for (const std::string& coins : turns_of(*known.begin())) all.insert(flipped_in_place({coins}, flip));
  return all;
}

bool can_win(Sight sight, const Positions& known, int flips) {
  if (known.empty() || flips == 0) return known.empty();
  return std::ranges::any_of(
      every_start({count_of(*known.begin()), Goal::heads}), [&](const std::string& flip) {
        return std::ranges::all_of(replies(sight, known, flip),
                                   [&](const Positions& left) { return can_win(sight, left, flips - 1); });
      });
}

TEST(CoinsChase, TheBestFlipsAreAsFewAsASearchFinds) {
  const Knowledge knowledge(Table{});
  const Table& table = knowledge.table();
  for (const auto& [sight, cover] :
       {std::pair{Sight::turning, 0}, {Sight::still, 0}, {Sight::still, 0b0100}, {Sight::still, 0b0101}}) {
    const Chase chase(knowledge, sight);
    for (const Coins start : {0b0001, 0b1011, 0b0110, 0b1010}) {
      Positions known;
      for (const Coins coins : chase.under(start, cover)) known.insert(table.write(coins));
      const int flips = count_of(chase.best_flips(chase.under(start, cover)));
      EXPECT_TRUE(can_win(sight, known, flips)) << start << " under " << cover;
      EXPECT_FALSE(can_win(sight, known, flips - 1)) << start << " under " << cover;
    }
  }
}

TEST(CoinsChase, TheTurnerInPlainViewMakesTheGameLongest) {
  const Knowledge knowledge(Table{});
  const Table& table = knowledge.table();
  const Chase chase(knowledge, Sight::turning);
  for (const std::string& coins : every_start(table)) {
    for (const std::string& flip : every_start({4, Goal::heads})) {
      Positions left;
      for (const Coins each : chase.play({*table.read(coins)}, *table.read(flip)).left)
        left.insert(table.write(each));
      const std::set<Positions> all = replies(Sight::turning, {coins}, flip);
      ASSERT_TRUE(all.contains(left));
      int flips = 0;
      while (!can_win(Sight::turning, left, flips)) ++flips;
      for (const Positions& other : all)
        EXPECT_TRUE(can_win(Sight::turning, other, flips)) << coins << " " << flip;
    }
  }
}

TEST(CoinsFlipTask, ABlindGameIsWonExactlyWhenNoPositionSurvives) {
  Random random(4);
  const std::vector<std::string> seven{"1010", "0110", "0101", "1110", "1010", "1001", "0101"};
  std::set<std::string> endings;
  for (int game = 0; game < 40; ++game) {
    Posed posed("#/coins/task?kind=flip&seed=1");
    Positions alive = every_start({});
    std::string mark;
    for (int i = 0; i < 7; ++i) {
      const std::string flip = random.chance(15) ? Table{}.write(random.between(1, 15)) : seven[i];
      alive = survivors(alive, flip, Goal::same);
      mark = posed.take(flip);
      EXPECT_EQ(mark, alive.empty() ? "right" : i == 6 ? "wrong" : "step");
    }
    endings.insert(mark);
  }
  EXPECT_EQ(endings.size(), 2u);
}

// A child who cannot read follows the first two hints: she flips the odd coins of the card nearest the star.
TEST(CoinsFlipTask, TheCardNearestTheStarAlwaysGivesABestFlip) {
  const Knowledge knowledge(Table{});
  const Chase chase(knowledge, Sight::blind);
  for (Belief belief = 1; belief <= knowledge.at_start(); ++belief) {
    const Chase::Possible cards = knowledge.patterns_in(belief);
    EXPECT_EQ(chase.best_flips(chase.play(cards, cards.back()).left).size() + 1,
              chase.best_flips(cards).size());
  }
}

TEST(CoinsFlipTask, ALostTryLiftsTheCoverAndCanBeBegunAgain) {
  Player player("#/coins/task?kind=flip&maybe=0011&most=2&lang=en");
  for (const char* id : {"coins/corner/0", "coins/corner/2", "flip"}) player.tap(id);
  EXPECT_EQ(player.find("coins/lying"), nullptr);
  EXPECT_EQ(player.node("coins/known").label, "Still possible: two neighbours");
  player.tap("hint");
  EXPECT_TRUE(player.shows("After flip 1, too few"));
  EXPECT_TRUE(player.reports(R"("shown":false)"));
  player.play("0011");
  EXPECT_TRUE(player.shows("heads, tails, heads, tails"));
  EXPECT_NE(player.play("0101"), "");
  player.tap("task/again");
  for (const char* flip : {"0110", "1010"}) player.play(flip);
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

TEST(CoinsFlipTask, ACoveredCoinIsNotSpoken) {
  Player player("#/coins/task?kind=flip&start=0110&cover=0010&most=2&lang=en");
  EXPECT_EQ(player.node("coins/corner/1").label, "top right: tails");
  EXPECT_EQ(player.node("coins/corner/2").label, "bottom right: hidden");
}

TEST(CoinsFlipTask, RefusesWhatMakesNoGame) {
  Player player("#/?lang=en");
  for (const auto& [keys, words] : {std::pair{"goal=heads", "goal=heads"},
                                    {"n=3", "no plan is sure"},
                                    {"most=6", "takes 7 flips"},
                                    {"start=1111", "start=1111"},
                                    {"start=0001&cover=0111", "cover=0111"},
                                    {"start=0001&cover=0001&turns=1", "cover=0001"}}) {
    const std::string refusal = player.open(concat({"#/coins/task?kind=flip&", keys}));
    EXPECT_NE(refusal.find(words), refusal.npos) << refusal;
  }
}

TEST(CoinsExplore, EscapeExplainsItselfOnlyAfterTheFirstTurn) {
  Player player("#/coins/explore?tool=holdout&lang=en");
  EXPECT_FALSE(player.shows("always a way out"));
  player.activate("coins/turn/1");
  EXPECT_TRUE(player.shows("always a way out"));
}

}  // namespace
}  // namespace kavics::coins
