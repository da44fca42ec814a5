#include <gtest/gtest.h>

#include "games/coins/model/bout.h"
#include "games/coins/model/escape.h"
#include "plain_rules.h"
#include "support/tasks.h"

namespace kavics::coins {
namespace {

using test::mark_of;
using test::Player;
using test::Posed;
using Texts = std::vector<std::string>;

std::string turned_text(std::string coins, int steps) {
  std::rotate(coins.rbegin(), coins.rbegin() + steps, coins.rend());
  return coins;
}

std::string flipped_text(std::string coins, const std::string& flip) {
  for (size_t i = 0; i < coins.size(); ++i) coins[i] = coins[i] == flip[i] ? '0' : '1';
  return coins;
}

// Turned every way, and where both faces win also swapped.
Positions lookalikes(std::string_view list, Goal goal) {
  Positions all;
  for (const std::string_view coins : split(list, '-')) {
    for (int steps = 0; steps < count_of(coins); ++steps) {
      const std::string turned = turned_text(std::string(coins), steps);
      all.insert(turned);
      if (goal == Goal::same) all.insert(flipped_text(turned, std::string(coins.size(), '1')));
    }
  }
  return all;
}

Positions left_by(Positions alive, std::string_view flips, Goal goal) {
  for (const std::string_view flip : split(flips, '-')) alive = survivors(alive, std::string(flip), goal);
  return alive;
}

Texts flips_of(int n) {
  const Positions all = every_start({n, Goal::heads});
  return {all.begin(), all.end()};
}

std::string key_of(const Posed& posed, std::string_view key) {
  const Link link = posed.task().link();
  return link.find(key) ? *link.find(key) : "";
}

std::string task_at(const Table& table, std::string_view keys) {
  return concat({"#/coins/task?n=", table.n, "&goal=", kGoalWords[static_cast<int>(table.goal)], "&", keys});
}

TEST(CoinsTasks, EveryPlanOfTwoFlipsIsMarkedAsPlayingItOutDoes) {
  int sure = 0;
  for (const std::string& first : flips_of(4)) {
    for (const std::string& second : flips_of(4)) {
      const std::string plan = concat({first, "-", second});
      const bool wins = left_by(lookalikes("0011", Goal::same), plan, Goal::same).empty();
      EXPECT_EQ(mark_of("#/coins/task?kind=plan&maybe=0011&most=2", plan), wins ? "right" : "wrong") << plan;
      sure += wins ? 1 : 0;
    }
  }
  EXPECT_EQ(sure, 8);
}

TEST(CoinsTasks, ChangedAndLongerPlansAreMarkedAsPlayingThemOutDoes) {
  Random random(5);
  std::set<std::string> marks;
  for (int seed = 0; seed < 150; ++seed) {
    const Table table{4, seed % 2 == 0 ? Goal::same : Goal::heads};
    Posed posed(task_at(table, concat({seed % 3 == 0 ? "kind=plan" : "kind=finish&made=3", "&seed=", seed})));
    const std::string shortest = posed.task().solution().front();
    Texts flips;
    for (const std::string_view flip : split(shortest, '-')) {
      if (random.chance(10)) flips.push_back(random.pick(flips_of(4)));
      flips.push_back(turned_text(std::string(flip), random.below(4)));
    }
    const std::string plan = join(flips, "-");
    const Positions left =
        left_by(left_by(every_start(table), key_of(posed, "flips"), table.goal), plan, table.goal);
    const std::string mark = posed.take(plan);
    EXPECT_EQ(mark, left.empty() ? "right" : "wrong") << posed.task().link().text() << " " << plan;
    marks.insert(mark);
  }
  EXPECT_EQ(marks.size(), 2u);
}

TEST(CoinsTasks, OnlyThePositionsThatSurviveAreStillPossible) {
  Random random(6);
  for (const Table table : {Table{4}, {4, Goal::heads}, {3, Goal::heads}, {6}}) {
    const Positions starts = every_start(table);
    for (int seed = 0; seed < 12; ++seed) {
      const std::string link = task_at(table, concat({"kind=possible&made=", seed % 6 + 1, "&seed=", seed}));
      const Positions left = left_by(starts, key_of(Posed(link), "flips"), table.goal);
      EXPECT_EQ(mark_of(link, join({left.begin(), left.end()}, "-")), "right") << link;
      for (int guess = 0; guess < 6; ++guess) {
        Texts marked(guess % 3 + 1);
        for (std::string& coins : marked) coins = random.pick(Texts(starts.begin(), starts.end()));
        const std::string action = join(marked, "-");
        EXPECT_EQ(mark_of(link, action), lookalikes(action, table.goal) == left ? "right" : "wrong")
            << link << " " << action;
      }
    }
  }
}

TEST(CoinsTasks, ACounterExampleStartsAndEndsWhereItIsAskedTo) {
  Random random(7);
  const Knowledge knowledge(Table{4, Goal::heads});
  const Table& table = knowledge.table();
  for (int round = 0; round < 200; ++round) {
    const Coins start = random.between(1, 15);
    Plan plan(random.between(1, 4));
    for (Coins& flip : plan) flip = random.between(1, 15);
    for (const Coins end : knowledge.patterns()) {
      if ((knowledge.after(knowledge.only(start), plan) & knowledge.only(end)) == 0) continue;
      const Story story = knowledge.longest_game(plan, random, knowledge.only(start), knowledge.only(end));
      EXPECT_EQ(story.flips(), plan);
      EXPECT_TRUE(lookalikes(table.write(start), table.goal).contains(table.write(story.start)));
      EXPECT_TRUE(lookalikes(table.write(end), table.goal).contains(table.write(story.end(table))));
      for (int moves = 0; moves < count_of(story.moves); ++moves) EXPECT_NE(story.after(table, moves), 0);
    }
  }
}

// Reads the coins and the rings as a screen reader does, and plays them out on plain strings.
TEST(CoinsTasks, TheTurnerLosesExactlyWhenTheShownFlipWins) {
  Random random(8);
  Player player;
  std::set<bool> endings;
  for (int seed = 0; seed < 24; ++seed) {
    const Table table{seed % 3 == 0 ? 3 : 4 + seed % 3, seed % 2 == 0 ? Goal::same : Goal::heads};
    ASSERT_EQ(player.open(task_at(table, concat({"kind=holdout&rounds=5&lang=en&seed=", seed}))), "");
    std::string coins = player.field("start");
    bool is_lost = false;
    for (int round = 0; round < 5 && !is_lost; ++round) {
      ASSERT_TRUE(player.reports(R"("tries":0)"));
      std::string flip;
      for (int i = 1; i <= table.n; ++i) flip += player.shows(concat({"corner ", i})) ? '1' : '0';
      const int steps = random.below(table.n);
      player.play(concat({"t", steps}));
      coins = flipped_text(turned_text(coins, steps), flip);
      is_lost = has_won(coins, table.goal);
    }
    EXPECT_TRUE(player.reports(is_lost ? R"("solved":false,"tries":1)" : R"("solved":true,"tries":1)"))
        << player.app().link();
    endings.insert(is_lost);
  }
  EXPECT_EQ(endings.size(), 2u);
}

TEST(CoinsTasks, AWrongAnswerMeetsAGameAndThePlanIsKeptToMend) {
  Player player("#/coins/task?kind=plan&maybe=0011&most=2&lang=en");
  for (const char* id : {"coins/corner/0", "coins/corner/1", "plan/add", "coins/corner/0", "task/check"})
    player.tap(id);
  EXPECT_EQ(player.field("moves"), "1100-1000");
  player.wait(6000);
  EXPECT_TRUE(player.shows("Flip 2 does not win"));
  player.tap("task/again");
  player.tap("coins/corner/2");
  player.open(player.app().link());
  player.tap("task/check");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));

  player.open("#/coins/task?kind=possible&flips=0101&moves=0001");
  EXPECT_TRUE(player.shows("You left out “two neighbours”"));
  player.open("#/coins/task?kind=possible&flips=0101&moves=0001-0011-0101");
  EXPECT_TRUE(player.shows("would have been won already"));
  player.open("#/coins/task?kind=possible&flips=0101-0011-0101&moves=0001-0011");
  EXPECT_TRUE(player.shows("Before the last flip it would have been: two neighbours"));
}

TEST(CoinsTasks, ALimitIsStated) {
  Player player("#/?lang=en");
  const std::pair<const char*, const char*> refusals[] = {
      {"kind=plan&n=8", "127 flips. A task may ask for 32"},
      {"kind=plan&n=3", "no plan is sure"},
      {"kind=plan&most=6", "takes 7 flips"},
      {"kind=possible&n=7", "from 2 to 6"},
      {"kind=finish&made=7", "made=7"},
      {"kind=holdout&n=4", "3, 5, 6 or 7"},
      {"kind=holdout&n=6&start=010101", "start=010101"},
      {"kind=plan&maybe=1111", "maybe=1111"}};
  for (const auto& [keys, words] : refusals) {
    const std::string refusal = player.open(concat({"#/coins/task?", keys}));
    EXPECT_NE(refusal.find(words), refusal.npos) << refusal;
  }
}

// The positions from which a turner who sees each flip can hold out for ever.
Positions plain_refuge(const Table& table) {
  Positions safe = every_start(table);
  const Texts flips = flips_of(table.n);
  for (Positions earlier; earlier != safe;) {
    earlier = safe;
    std::erase_if(safe, [&](const std::string& coins) {
      return std::ranges::any_of(flips, [&](const std::string& flip) {
        for (int steps = 0; steps < table.n; ++steps) {
          if (earlier.contains(flipped_text(turned_text(coins, steps), flip))) return false;
        }
        return true;
      });
    });
  }
  return safe;
}

TEST(CoinsSentences, TheReasonForATurnersLossIsTrue) {
  using Cause = Downfall::Cause;
  Random random(9);
  std::set<Cause> causes;
  for (const Table table : {Table{3}, {3, Goal::heads}, {4}, {5}, {6}, {6, Goal::heads}}) {
    const Knowledge knowledge(table);
    const Positions safe = plain_refuge(table);
    for (int game = 0; game < 60; ++game) {
      Story story{random.between(1, table.all() - 1)};
      // Every second coin, won at once: chance seldom finds that.
      if (game == 0) story = {table.all() / 3, {table.all() / 3}};
      while (!table.is_won(story.end(table)))
        story.moves.push_back(Story::is_flip(count_of(story.moves)) ? random.between(1, table.all())
                                                                    : random.below(table.n));
      const auto is_safe = [&](int moves) { return safe.contains(table.write(story.after(table, moves))); };
      const Downfall downfall = downfall_of(knowledge, story);
      causes.insert(downfall.cause);
      EXPECT_EQ(downfall.cause == Cause::no_escape, safe.empty());
      if (downfall.cause == Cause::bad_turn) {
        const int turn = 2 * downfall.turn - 1;
        EXPECT_TRUE(is_safe(turn) && !is_safe(turn + 2));
        story.moves[turn] = downfall.safe_steps;
        EXPECT_TRUE(is_safe(turn + 2));
        continue;
      }
      EXPECT_EQ(is_safe(0), downfall.cause == Cause::first_flip);
      for (int moves = 1; moves <= count_of(story.moves); ++moves) EXPECT_FALSE(is_safe(moves));
    }
  }
  EXPECT_EQ(causes.size(), 4u);
}

TEST(CoinsSentences, TheProspectIsTrueOfEveryTableAndOpponent) {
  for (int n = kFewestCoins; n <= 6; ++n) {
    for (const Table table : {Table{n}, {n, Goal::heads}}) {
      const bool is_sure = plain_refuge(table).empty();
      const auto prospect = [&](Opponent opponent) {
        return Bout(table, {opponent, Side::first}, 1).prospect();
      };
      EXPECT_EQ(prospect(Opponent::perfect), is_sure ? Prospect::sure : Prospect::hopeless);
      EXPECT_EQ(prospect(Opponent::fair), is_sure ? Prospect::sure : Prospect::luck);
      EXPECT_EQ(prospect(Opponent::easy), is_sure ? Prospect::sure : Prospect::steady);
    }
  }
  // Where the table always turns one step, flipping as if one of the candidates were true wins without luck.
  for (uint32_t seed = 0; seed < 10; ++seed) {
    Bout round(Table{5}, {Opponent::easy, Side::first}, seed);
    for (Positions alive = every_start({5}); !alive.empty() && !round.winner();) {
      const std::string flip = *alive.begin();
      round.play(flip);
      if (!round.winner()) round.reply();
      for (const std::string& coins : std::exchange(alive, {})) {
        if (!has_won(flipped_text(coins, flip), Goal::same))
          alive.insert(turned_text(flipped_text(coins, flip), 1));
      }
    }
    EXPECT_EQ(round.winner(), Side::first);
  }
}

TEST(CoinsSentences, TheRulesAndTheSetUpFollowTheTable) {
  Player player("#/coins/play?goal=heads&lang=en");
  player.tap("rules");
  EXPECT_TRUE(player.shows("All tails is no win"));
  player.open("#/coins/play?n=5&you=turner");
  player.tap("new-game");
  EXPECT_TRUE(player.shows("flips at random"));
}

TEST(CoinsExplore, CheckCountsAFlipThatIsOnlyTicked) {
  Player player("#/coins/explore?plan=0101.0011.0101.0001.0101.0011&lang=en");
  for (const char* id : {"coins/corner/0", "coins/corner/2", "task/check"}) player.activate(id);
  EXPECT_TRUE(player.shows(player.app().ui().say("coins.task.sure", {{"count", 7}})));
  EXPECT_TRUE(player.field("plan").ends_with(".1010"));
}

}  // namespace
}  // namespace kavics::coins
