// One suite for every impartial rule set: brute force, and values that were worked out independently.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/fibonacci/model/rules.h"
#include "games/queen/model/rules.h"
#include "games/race/model/rules.h"
#include "games/split/model/rules.h"
#include "impartial/advice.h"

namespace kavics {
namespace {

using Moves = std::set<std::string>;
using fibonacci::FibonacciRules;
using queen::QueenRules;
using race::RaceRules;
using splitting::SplitRules;

// A start, moves played from it, and every move that then wins.
template <class R>
struct Known {
  R rules;
  std::vector<std::string> played;
  Moves winning;
};

// Each game gives its starts, a key for a position, its legal moves restated from the rules, and known
// values.
struct Queen {
  static std::vector<QueenRules> starts() {
    return {{{24, 24}},
            {{11, 15}},
            {{3, 5}},
            {{9, 10}, queen::Movement(steps_of(queen::Chessman::rook))},
            {{9, 10}, queen::Movement(steps_of(queen::Chessman::king))}};
  }
  static std::string key(queen::Square at) { return concat({at.x, " ", at.y}); }
  static Moves legal(const QueenRules& rules, queen::Square at) {
    Moves moves;
    for (int x = 0; x <= at.x; ++x) {
      for (int y = 0; y <= at.y; ++y) {
        if (rules.movement.name() == queen::Chessman::king && (x < at.x - 1 || y < at.y - 1)) continue;
        if ((x == at.x) != (y == at.y) ||
            (rules.movement.name() != queen::Chessman::rook && x < at.x && at.x - x == at.y - y))
          moves.insert(concat({x, "-", y}));
      }
    }
    return moves;
  }
  static std::vector<Known<QueenRules>> known() {
    return {{{{11, 15}}, {}, {"9-15", "6-10"}}, {{{61, 99}}, {}, {}}, {{{91, 56}}, {}, {}}};
  }
};

struct Split {
  static std::vector<SplitRules> starts() {
    return {{{22}}, {{20}}, {{5, 8, 9}}, {{10}, true}, {{13}, true}};
  }
  static std::string key(const splitting::Heaps& heaps) {
    std::string text;
    for (const auto lot : heaps) text += concat({lot.size, "x", lot.count, " "});
    return text;
  }
  static Moves legal(const SplitRules& rules, const splitting::Heaps& heaps) {
    Moves moves;
    for (const auto lot : heaps) {
      for (int a = 1, b = lot.size - 1; a <= b; ++a, --b) {
        if (a != b || rules.equal) moves.insert(concat({lot.size, "-", a}));
      }
    }
    return moves;
  }
  static std::vector<Known<SplitRules>> known() {
    return {
        {{{13}}, {}, {"13-5"}}, {{{10}}, {"10-4"}, {"6-2", "4-1"}}, {{{270}}, {}, {}}, {{{1222}}, {}, {}}};
  }
};

struct Race {
  static std::vector<RaceRules> starts() {
    std::vector<RaceRules> all{{100}, {121}, {202}};
    for (int target = 1; target <= 22; ++target) all.push_back({target});
    for (int times = 2; times <= 9; ++times) {
      for (const int target : {1, 2, times, times + 1, times + 2, 41, 83}) all.push_back({target, 0, times});
    }
    return all;
  }
  static std::string key(int said) { return concat({said}); }
  static Moves legal(const RaceRules& rules, int said) {
    Moves moves;
    for (int next = 1; next <= rules.target; ++next) {
      if (said == 0 ? next == 1 : next > said && next <= rules.times * said) moves.insert(concat({next}));
    }
    return moves;
  }
  static std::vector<Known<RaceRules>> known() {
    return {{{100}, {"1"}, {"3"}},
            {{100}, {"1", "2", "5", "12"}, {"33"}},
            {{10000}, {"1", "2", "5", "14"}, {"40"}},
            {{10000}, {"1", "2", "5", "14", "41"}, {"122"}}};
  }
};

struct Fibonacci {
  static std::vector<FibonacciRules> starts() {
    std::vector<FibonacciRules> all{{2}, {3}, {55}, {7, 7}};
    for (int times = 1; times <= 9; ++times) all.push_back({times < 4 ? 41 : 30, 0, times});
    return all;
  }
  static std::string key(fibonacci::Pile pile) { return concat({pile.pebbles, " ", pile.cap}); }
  static Moves legal(const FibonacciRules&, fibonacci::Pile pile) {
    Moves moves;
    for (int take = 1; take <= pile.cap && take <= pile.pebbles; ++take) moves.insert(concat({take}));
    return moves;
  }
  static std::vector<Known<FibonacciRules>> known() {
    return {{{17}, {}, {"1", "4"}},
            {{50}, {}, {"3", "16"}},
            {{144}, {}, {}},
            {{12}, {"4"}, {"8"}},
            {{75025}, {}, {}}};
  }
};

// Every position that can be reached from a start, solved by trying every move.
template <class Game, class R>
struct Tree {
  struct Solved {
    typename R::Position position;
    std::vector<std::string> path;
    Moves winning;
  };

  explicit Tree(const R& game, Last ending = Last::wins) : rules(game), last(ending) {
    is_lost(rules.start(), {});
  }

  bool is_lost(const typename R::Position& position, const std::vector<std::string>& path) {
    const std::string key = Game::key(position);
    if (!solved.contains(key)) {
      Solved entry{position, path};
      for (const std::string& move : Game::legal(rules, position)) {
        std::vector<std::string> longer = path;
        longer.push_back(move);
        if (is_lost(rules.after(position, *rules.read(position, move)), longer)) entry.winning.insert(move);
      }
      solved.emplace(key, entry);
    }
    const bool has_move = !Game::legal(rules, position).empty();
    return has_move ? solved.at(key).winning.empty() : last == Last::wins;
  }

  R rules;
  Last last;
  std::map<std::string, Solved> solved;
};

template <class R>
Match<R> after(const R& rules, const std::vector<std::string>& moves) {
  Match<R> match(rules);
  for (const std::string& move : moves) EXPECT_FALSE(match.play(move)) << move;
  return match;
}

Moves set_of(const std::vector<std::string>& moves) { return {moves.begin(), moves.end()}; }

template <class Game>
class Impartial : public testing::Test {
 protected:
  template <class Check>
  void for_each_position(Check check) {
    for (const auto& rules : Game::starts()) {
      const Tree<Game, std::decay_t<decltype(rules)>> tree(rules);
      for (const auto& [key, entry] : tree.solved) {
        SCOPED_TRACE(key);
        auto match = after(rules, entry.path);
        check(match, entry.winning);
        if (HasFailure()) return;
      }
    }
  }
};
using Games = testing::Types<Queen, Split, Race, Fibonacci>;
TYPED_TEST_SUITE(Impartial, Games);

TYPED_TEST(Impartial, VerdictsAndWinningMovesEqualBruteForce) {
  this->for_each_position([](const auto& match, const Moves& winning) {
    EXPECT_EQ(match.is_lost_at(match.ply()), winning.empty());
    EXPECT_EQ(set_of(winning_moves(match)), winning);
  });
}

TYPED_TEST(Impartial, TheMovesAreThoseOfTheRules) {
  this->for_each_position([](const auto& match, const Moves&) {
    Moves listed;
    for (const auto& move : match.rules().moves(match.position())) listed.insert(match.rules().write(move));
    EXPECT_EQ(listed, TypeParam::legal(match.rules(), match.position()));
    EXPECT_EQ(match.is_over(), listed.empty());
  });
}

TYPED_TEST(Impartial, ThePerfectComputerKeepsEveryWinAndAnyLevelMovesLegally) {
  this->for_each_position([](const auto& match, const Moves& winning) {
    if (match.is_over()) return;
    EXPECT_TRUE(winning.empty() || winning.contains(match.reply(Opponent::perfect, 1)));
    const Moves legal = TypeParam::legal(match.rules(), match.position());
    for (const Opponent level : {Opponent::easy, Opponent::fair})
      EXPECT_TRUE(legal.contains(match.reply(level, 2)));
  });
}

TYPED_TEST(Impartial, NonsenseIsRefusedAndChangesNothing) {
  this->for_each_position([](auto& match, const Moves&) {
    const int ply = match.ply();
    for (const char* move :
         {"", "0", "-1", "x", "1-", "4-4-4", "300", "300-1", "4294967297", "4294967309-5"}) {
      EXPECT_TRUE(match.play(move)) << move;
    }
    EXPECT_EQ(match.ply(), ply);
  });
}

TYPED_TEST(Impartial, AMistakeIsExactlyAMoveThatLeavesTheWinningSet) {
  this->for_each_position([](auto& match, const Moves& winning) {
    if (match.is_over()) return;
    const std::string move = match.reply(Opponent::easy, 3);
    match.play(move);
    EXPECT_EQ(throws_away_win(match, match.ply()), !winning.empty() && !winning.contains(move));
  });
}

TYPED_TEST(Impartial, WhereTheLastMoveLosesWhoWinsEqualsBruteForceAndTheComputerAvoidsIt) {
  for (const auto& rules : TypeParam::starts()) {
    using R = std::decay_t<decltype(rules)>;
    const Tree<TypeParam, R> tree(rules, Last::loses);
    Match<R> match(rules, Last::loses);
    for (const auto& [key, entry] : tree.solved) {
      match.seek(0);
      for (const std::string& move : entry.path) match.play(move);
      ASSERT_EQ(set_of(winning_moves(match)), entry.winning) << key;
      if (match.is_over()) {
        ASSERT_EQ(match.winner(), match.mover());
      } else if (!entry.winning.empty()) {
        ASSERT_TRUE(entry.winning.contains(match.reply(Opponent::perfect, 1))) << key;
      }
    }
  }
}

TYPED_TEST(Impartial, AgreesWithTheKnownValues) {
  for (const auto& known : TypeParam::known()) {
    EXPECT_EQ(set_of(winning_moves(after(known.rules, known.played))), known.winning);
  }
}

}  // namespace
}  // namespace kavics
