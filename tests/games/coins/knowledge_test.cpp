#include "games/coins/model/knowledge.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "plain_rules.h"
#include "support/player.h"

namespace kavics::coins {
namespace {

// The length of the shortest sure plan, by trying every flip from every reachable set; -1 if there is none.
int shortest_by_search(const Table& table, const Positions& starts) {
  const Positions flips = every_start({table.n, Goal::heads});
  std::set<Positions> seen{starts};
  std::vector<Positions> frontier{starts};
  for (int length = 1; !frontier.empty(); ++length) {
    for (const Positions& before : std::exchange(frontier, {})) {
      for (const std::string& flip : flips) {
        const Positions after = survivors(before, flip, table.goal);
        if (after.empty()) return length;
        if (seen.insert(after).second) frontier.push_back(after);
      }
    }
  }
  return -1;
}

int shortest_by_search(const Table& table) { return shortest_by_search(table, every_start(table)); }

bool wins_every_game(const Table& table, const Plan& plan) {
  Positions alive = every_start(table);
  for (const Coins flip : plan) alive = survivors(alive, table.write(flip), table.goal);
  return alive.empty();
}

const Plan kSeven{0b0101, 0b0011, 0b0101, 0b0001, 0b0101, 0b0011, 0b0101};

TEST(Coins, TheSevenMovesWinFromEveryStartAgainstEveryTurn) {
  const Table table;
  const Knowledge knowledge(table);
  EXPECT_EQ(knowledge.sure_plan(knowledge.at_start()), kSeven);
  for (const std::string& start : every_start(table)) {
    for (int turns = 0; turns < 4 * 4 * 4 * 4 * 4 * 4; ++turns) {
      Coins coins = *table.read(start);
      bool won = false;
      for (int move = 0; move < 7 && !won; ++move) {
        coins ^= kSeven[move];
        won = coins == 0 || coins == 15;
        coins = (coins * 17 >> (turns >> 2 * move & 3)) & 15;
      }
      ASSERT_TRUE(won) << start << " with turns " << turns;
    }
  }
}

TEST(Coins, NoSixMovesDo) { EXPECT_EQ(shortest_by_search(Table{}), 7); }

TEST(Coins, PlansHaveTheKnownLengthsAndAreSure) {
  const std::pair<Table, size_t> known[] = {{{2, Goal::same}, 1},   {{4, Goal::same}, 7},
                                            {{8, Goal::same}, 127}, {{2, Goal::heads}, 3},
                                            {{4, Goal::heads}, 15}, {{8, Goal::heads}, 255}};
  for (const auto& [table, length] : known) {
    const Knowledge knowledge(table);
    const Plan plan = knowledge.sure_plan(knowledge.at_start()).value();
    EXPECT_EQ(plan.size(), length);
    EXPECT_TRUE(wins_every_game(table, plan)) << table.n;
    if (table.n < 8) {
      EXPECT_EQ(shortest_by_search(table), count_of(plan));
    }
  }
}

TEST(Coins, OtherTablesHaveNoSurePlan) {
  for (const int n : {3, 5, 6, 7}) {
    for (const Goal goal : {Goal::same, Goal::heads}) {
      const Knowledge knowledge({n, goal});
      EXPECT_EQ(shortest_by_search({n, goal}), -1) << n;
      EXPECT_FALSE(knowledge.sure_plan(knowledge.at_start())) << n;
    }
  }
}

TEST(Coins, TheMapDeniesACertainWinExactlyWhereSomePatternAlwaysSurvives) {
  for (int n = kFewestCoins; n <= 6; ++n) {
    for (const Goal goal : {Goal::same, Goal::heads}) {
      const Table table{n, goal};
      test::Player player(
          concat({"#/coins/explore?tool=graph&n=", n, "&goal=", kGoalWords[static_cast<int>(goal)]}));
      const int flips = shortest_by_search(table);
      EXPECT_EQ(player.shows("some pattern stays possible"), flips < 0) << player.app().link();
      EXPECT_EQ(player.shows(flips == 1 ? "a single flip" : concat({": ", flips, " flips"})), flips > 0);
    }
  }
}

TEST(Coins, ThePlanDoublesAsTheLessonSays) {
  EXPECT_EQ(doubled_plan({0b01}, 2), kSeven);
  const Plan plan = doubled_plan(kSeven, 4);
  EXPECT_EQ(plan.size(), 127u);
  EXPECT_TRUE(wins_every_game({8, Goal::same}, plan));
}

TEST(Coins, ThePlanFromAnyKnowledgeIsSureAndShortest) {
  for (const Goal goal : {Goal::same, Goal::heads}) {
    const Table table{4, goal};
    const Knowledge knowledge(table);
    for (Belief belief = 1; belief <= knowledge.at_start(); ++belief) {
      Positions alive = every_start(table);
      std::erase_if(alive,
                    [&](const std::string& coins) { return !(belief & knowledge.only(*table.read(coins))); });
      const Plan plan = knowledge.sure_plan(belief).value();
      ASSERT_EQ(count_of(plan), shortest_by_search(table, alive)) << belief;
      for (const Coins flip : plan) alive = survivors(alive, table.write(flip), goal);
      ASSERT_TRUE(alive.empty()) << belief;
    }
  }
}

TEST(Coins, TheTurnerCanDodgeEveryFlipInsideTheRefuge) {
  // Counted up to turning alone, which is how "all heads" counts patterns.
  const std::pair<int, int> known[] = {{2, 0}, {3, 2}, {4, 0}, {5, 6}, {6, 11}, {7, 18}, {8, 0}};
  for (const auto& [n, patterns] : known) {
    const Knowledge knowledge({n, Goal::heads});
    const Belief refuge = knowledge.refuge();
    EXPECT_EQ(std::popcount(refuge), patterns) << n;
    for (const Coins coins : knowledge.patterns()) {
      for (Coins flip = 1; (refuge & knowledge.only(coins)) && flip <= knowledge.table().all(); ++flip) {
        ASSERT_FALSE(knowledge.dodges(coins, flip, refuge).empty());
      }
    }
  }
}

TEST(Coins, TheLongestGameFitsThePlanAndLastsAsLongAsAnyCan) {
  Random random(8);
  for (int round = 0; round < 300; ++round) {
    const Table table{random.between(2, 6), static_cast<Goal>(random.below(2))};
    Plan plan(random.below(10));
    for (Coins& flip : plan) flip = random.between(1, table.all());
    if (table == Table{} && random.chance(50)) plan.insert(plan.end(), kSeven.begin(), kSeven.end());

    size_t longest = 0;
    Positions alive = every_start(table);
    while (longest < plan.size() && !alive.empty())
      alive = survivors(alive, table.write(plan[longest++]), table.goal);

    const Story story = Knowledge(table).longest_game(plan, random);
    ASSERT_EQ(story.flips(), Plan(plan.begin(), plan.begin() + longest));
    for (int count = 0; count < count_of(story.moves); ++count)
      ASSERT_FALSE(table.is_won(story.after(table, count)));
    ASSERT_EQ(table.is_won(story.end(table)), alive.empty());
  }
}

}  // namespace
}  // namespace kavics::coins
