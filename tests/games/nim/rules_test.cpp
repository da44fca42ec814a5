#include "games/nim/model/rules.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/nim/view/board.h"
#include "impartial/advice.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::nim {
namespace {

using test::Player;

// Knows only that a move takes one of these numbers from one heap.
struct NimSearch {
  std::vector<int> takes;
  Last last;
  std::map<Heaps, bool> lost;

  std::set<std::string> moves(const Heaps& heaps, bool only_winning) {
    std::set<std::string> all;
    for (int i = 0; i < count_of(heaps); ++i) {
      for (const int take : takes) {
        Heaps next = heaps;
        next[i] -= take;
        if (next[i] >= 0 && (!only_winning || is_lost(next))) all.insert(concat({heaps[i], "-", take}));
      }
    }
    return all;
  }

  bool is_lost(const Heaps& heaps) {
    if (!lost.contains(heaps)) {
      const bool answer = moves(heaps, false).empty() ? last == Last::wins : moves(heaps, true).empty();
      lost[heaps] = answer;
    }
    return lost[heaps];
  }
};

TEST(Nim, AHintStarsASizeOnlyIfItIsGoodToLeaveBesideTheOtherHeap) {
  for (const Last last : {Last::wins, Last::loses}) {
    NimSearch search{{1, 3, 4}, last};
    for (int other = 1; other <= 9; ++other) {
      const NimBoard board(NimRules({other, 10}, *Takes::read("1.3.4")), last);
      for (int size = 1; size < 10; ++size) {
        const bool is_one_take = size == 9 || size == 7 || size == 6;
        EXPECT_EQ(board.is_worth_aiming_for(10, size), !is_one_take && search.is_lost({other, size}))
            << other << " and " << size;
      }
    }
  }
}

TEST(Nim, EveryRuleEqualsASearchThatKnowsOnlyTheMoves) {
  const std::map<std::string, std::vector<int>> rules{{"any", {1, 2, 3, 4, 5, 6, 7, 8, 9}},
                                                      {"squares", {1, 4, 9}},
                                                      {"1.3.4", {1, 3, 4}},
                                                      {"2.5.7", {2, 5, 7}}};
  for (const auto& [text, takes] : rules) {
    for (const Last last : {Last::wins, Last::loses}) {
      NimSearch truth{takes, last};
      for (int code = 0; code < 4 * 7 * 9; ++code) {
        Heaps heaps{code / 28 + 1, code % 4, code / 4 % 7};
        std::erase(heaps, 0);
        Match<NimRules> match({heaps, *Takes::read(text)}, last);
        const std::vector<std::string> winning = winning_moves(match);
        ASSERT_EQ(std::set(winning.begin(), winning.end()), truth.moves(heaps, true)) << text << " " << code;
        ASSERT_EQ(match.prospects().size(), truth.moves(heaps, false).size());
        ASSERT_EQ(match.is_lost_at(0), truth.is_lost(heaps));
        ASSERT_TRUE(!match.can_copy().value_or(false) || truth.is_lost(heaps));
      }
    }
  }
}

TEST(Nim, APeriodIsTheShortestAndEarliestThatHoldsFarBeyondItsWindow) {
  const auto period_of = [](std::string_view list) {
    const Takes takes = *Takes::read(list);
    return *find_period(takes.values(2000), takes.list().back());
  };
  EXPECT_EQ(period_of("1.2.3").length, 4);
  EXPECT_EQ(period_of("1.3.4").length, 7);
  EXPECT_EQ(period_of("2.5.7").length, 22);
  EXPECT_EQ(period_of("2.4.7").length, 3);
  EXPECT_EQ(period_of("2.4.7").start, 8);

  Random random(6);
  for (int round = 0; round < 30; ++round) {
    const std::string list =
        concat({random.between(1, 4), ".", random.between(3, 9), ".", random.between(5, 14)});
    const std::vector<int> values = Takes::read(list)->values(5000);
    const auto holds = [&values](int start, int length) {
      return std::equal(values.begin() + start + length, values.end(), values.begin() + start);
    };
    const Period period = period_of(list);
    EXPECT_TRUE(holds(period.start, period.length)) << list;
    EXPECT_TRUE(period.start == 0 || !holds(period.start - 1, period.length)) << list;
    for (int shorter = 1; shorter < period.length; ++shorter) EXPECT_FALSE(holds(2000, shorter)) << list;
  }
}

TEST(Nim, AListIsReadAsPeopleTypeItAndALimitIsStated) {
  for (const char* typed : {"4 3 1", "1, 3, 4", "1.3.3.4.", "1;3;4"})
    EXPECT_EQ(Takes::read(typed)->text(), "1.3.4");
  Player player("#/nim/play?seed=1");
  const std::string game = player.app().link();
  const std::pair<const char*, const char*> refused[] = {{"take=0.1", "from 1 to 100"},
                                                         {"take=101", "from 1 to 100"},
                                                         {"take=1.2.3.4.5.6.7.8.9.10.11.12.13", "up to 12"},
                                                         {"take=", "take="},
                                                         {"heaps=1001", "6 heaps of 1000"},
                                                         {"heaps=1-1-1-1-1-1-1", "6 heaps of 1000"},
                                                         {"heaps=31-2&take=1.2&last=loses", "3 of 30"},
                                                         {"heaps=1-1-1-1&take=squares&last=loses", "3 of 30"},
                                                         {"moves=5-6", "5-6"}};
  for (const auto& [keys, words] : refused)
    EXPECT_NE(player.open(concat({"#/nim/play?", keys})).find(words), std::string::npos) << keys;
  EXPECT_EQ(player.app().link(), game);
}

TEST(Nim, ATapTakesFromItsOwnRowAndLargeHeapsTakeANumber) {
  Player player("#/nim/play?heaps=4-4&opponent=human");
  player.tap("nim/2/3");
  EXPECT_EQ(player.node("nim/1").label + ", " + player.node("nim/2").label, "A heap of 4, A heap of 1");

  for (const std::string_view language : kLanguages) {
    player.open(concat({"#/nim/play?heaps=1000-999-998-500-64-1&opponent=human&lang=", language}));
    for (const char* id : {"nim/4", "keypad/4", "keypad/2", "confirm"}) player.activate(id);
    EXPECT_EQ(player.field("moves"), "500-42");
    EXPECT_EQ(test::faults_at_sizes(player, test::kUsualSizes), test::Faults());
  }
}

TEST(Nim, TheBalancingHeapIsTheOneThatTheSearchFinds) {
  NimSearch truth{{1, 2, 3, 4, 5, 6, 7, 8}, Last::wins};
  for (const Heaps& pair : {Heaps{1, 2}, {3, 5}, {2, 7}, {6, 4}}) {
    for (int third = 1; third <= 8; ++third) {
      EXPECT_EQ(
          test::mark_of(concat({"#/nim/task?kind=balance&heaps=", pair[0], "-", pair[1]}), concat({third})),
          truth.is_lost({pair[0], pair[1], third}) ? "right" : "wrong");
    }
  }
}

TEST(Nim, ExploreShowsTheWindowThatProvesAPeriodAndClaimsNoneForSquares) {
  Player player("#/nim/explore?tool=period&take=2.4.7");
  EXPECT_TRUE(player.shows("The 7 from heap 8 come again from heap 11. That proves the period 3"));
  player.type("takes", "3 17 41 100");
  EXPECT_EQ(test::faults_at_sizes(player, test::kUsualSizes), test::Faults());
  player.open("#/nim/explore?tool=period&take=squares");
  EXPECT_TRUE(player.shows("no repeated window could prove"));
}

}  // namespace
}  // namespace kavics::nim
