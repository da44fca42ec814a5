// The duels' tasks are marked as a search that knows only the moves would mark them.
#include "support/tasks.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/fibonacci/view/board.h"
#include "games/nim/view/board.h"
#include "games/queen/view/board.h"
#include "games/race/view/board.h"
#include "games/split/view/board.h"

namespace kavics::test {
namespace {

// Plays every move to the end of the game, and asks the match nothing else.
class Search {
 public:
  Search(OpenBoard open, const Link& link) {
    Fields fields(link);
    board_ = open(fields);
  }

  AnyMatch& match() { return board_->match(); }
  const Board& board() const { return *board_; }

  std::vector<std::string> moves() {
    std::vector<std::string> all;
    for (int i = count_of(match().prospects()); i-- > 0;) all.push_back(match().option(i));
    return all;
  }

  bool wins(const std::string& move) {
    match().play(move);
    const bool answer = is_lost();
    match().seek(match().ply() - 1);
    return answer;
  }

  bool is_lost() {
    if (match().is_over()) return match().last() == Last::wins;
    const std::string key = match().key();
    if (!lost_.contains(key)) {
      const bool answer =
          std::ranges::none_of(moves(), [this](const std::string& move) { return wins(move); });
      lost_[key] = answer;
    }
    return lost_[key];
  }

 private:
  std::unique_ptr<Board> board_;
  std::map<std::string, bool> lost_;
};

struct DuelCase {
  std::string name;
  std::string game;
  OpenBoard open;
  std::string rule;
};

class DuelTasks : public testing::TestWithParam<DuelCase> {
 protected:
  static std::string link(std::string_view kind, int seed) {
    return concat({"#/", GetParam().game, "/task?kind=", kind, "&seed=", seed, GetParam().rule});
  }
  static Search search(const Posed& posed) { return {GetParam().open, posed.task().link()}; }
};

TEST_P(DuelTasks, EveryWinningMoveIsRightAndEveryOtherWrong) {
  for (int seed = 0; seed < 6; ++seed) {
    const Posed posed(link("move", seed));
    Search truth = search(posed);
    for (const std::string& move : truth.moves())
      EXPECT_EQ(mark_of(posed.task().link().text(), move), truth.wins(move) ? "right" : "wrong")
          << link("move", seed) << " " << move;
  }
}

TEST_P(DuelTasks, OnlyTheSideThatCanWinBeatsTheComputer) {
  Random random(4);
  for (int seed = 0; seed < 12; ++seed) {
    for (const bool goes_second : {false, true}) {
      Posed posed(link("win", seed));
      Search truth = search(posed);
      const bool can_win = truth.is_lost() == goes_second;
      std::string mark = goes_second ? posed.take("second") : "step";
      for (bool replies = goes_second; mark == "step"; replies = true) {
        if (replies) truth.match().play(truth.match().reply(Opponent::perfect, seed));
        std::vector<std::string> moves = truth.moves();
        if (can_win) std::erase_if(moves, [&truth](const std::string& move) { return !truth.wins(move); });
        const std::string move = random.pick(moves);
        truth.match().play(move);
        mark = posed.take(move);
      }
      EXPECT_EQ(mark, can_win ? "right" : "wrong") << link("win", seed);
    }
  }
}

TEST_P(DuelTasks, OnlyTheWholeSetOfWinningPlacesIsRight) {
  const Posed posed(link("mark", 1));
  const Link alone = posed.task().link();
  const Search start = search(posed);
  const std::vector<int> places =
      start.board().places_up_to(static_cast<int>(*parse_count(*alone.find("upto"))));
  Marks winning;
  for (const int place : places) {
    Link there = alone;
    start.board().start_on(place, there);
    if (Search(GetParam().open, there).is_lost()) winning.toggle(place);
  }
  const auto action = [](const Marks& marks) {
    return marks.all().empty() ? "none" : join_numbers(marks.all(), "-");
  };
  EXPECT_EQ(mark_of(alone.text(), action(winning)), "right");
  for (const int place : places) {
    Marks other = winning;
    other.toggle(place);
    EXPECT_EQ(mark_of(alone.text(), action(other)), "wrong") << place;
  }
}

// Builds a proof with any winning answers, and tries every way of cutting it short on the way.
void prove_at_random(const std::string& link, Search& truth, Random& random) {
  Posed posed(link);
  std::vector<std::vector<std::string>> claims;
  std::set<std::string> claimed;
  const auto answer = [&] {
    std::vector<std::string> moves = truth.moves();
    random.shuffle(moves);
    const auto loses =
        std::ranges::find_if(moves, [&](const std::string& move) { return !truth.wins(move); });
    if (loses != moves.end()) {
      EXPECT_EQ(posed.take(*loses), "wrong");
    }
    const std::string move =
        *std::ranges::find_if(moves, [&](const std::string& each) { return truth.wins(each); });
    EXPECT_NE(posed.take(move), "wrong");
    truth.match().play(move);
    if (!truth.match().is_over() && claimed.insert(truth.match().key()).second)
      claims.push_back(truth.match().moves());
  };
  truth.is_lost() ? claims.push_back({}) : answer();
  for (int claim = 0; claim < count_of(claims); ++claim) {
    truth.match().replay(claims[claim]);
    std::set<std::string> listed;
    for (const std::string& reply : truth.moves()) {
      truth.match().replay(claims[claim]);
      truth.match().play(reply);
      if (!listed.insert(truth.match().key()).second) {
        EXPECT_EQ(posed.take(reply), "refused");
        continue;
      }
      const std::string so_far =
          posed.task().actions().empty() ? "" : "&moves=" + join(posed.task().actions(), ".");
      if (random.chance(20)) {
        EXPECT_EQ(mark_of(link + so_far, "done"), "wrong");
      }
      ASSERT_EQ(posed.take(reply), "step");
      if (!truth.match().is_over()) answer();
    }
    EXPECT_EQ(posed.take("done"), claim + 1 == count_of(claims) ? "right" : "step");
  }
  EXPECT_TRUE(posed.task().is_solved());
}

TEST_P(DuelTasks, AProofIsFinishedExactlyWhenEveryReplyHasAWinningAnswer) {
  Random random(8);
  for (int seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(link("prove", seed));
    Search truth = search(Posed(link("prove", seed)));
    prove_at_random(link("prove", seed), truth, random);
  }
}

const DuelCase kDuelCases[] = {
    {"queen", "queen", queen::QueenBoard::open},
    {"race", "race", race::RaceBoard::open},
    {"fibonacci", "fibonacci", fibonacci::FibonacciBoard::open},
    {"split", "split", splitting::SplitBoard::open},
    {"nim", "nim", nim::NimBoard::open},
    {"nim_list_loses", "nim", nim::NimBoard::open, "&take=1.3.4&last=loses"},
    {"queen_loses", "queen", queen::QueenBoard::open, "&last=loses"},
    {"rook", "queen", queen::QueenBoard::open, "&piece=rook"},
    {"rocks", "queen", queen::QueenBoard::open, "&rocks=1-1.3-0"},
    {"steps_loses", "queen", queen::QueenBoard::open, "&steps=1-0r.0-2.1-2&rocks=2-1&last=loses"},
    {"king_loses", "queen", queen::QueenBoard::open, "&piece=king&last=loses"},
    {"race_twice_loses", "race", race::RaceBoard::open, "&times=2&last=loses"},
    {"fibonacci_thrice", "fibonacci", fibonacci::FibonacciBoard::open, "&times=3"},
    {"fibonacci_loses", "fibonacci", fibonacci::FibonacciBoard::open, "&last=loses"},
    {"split_loses", "split", splitting::SplitBoard::open, "&last=loses"},
};

INSTANTIATE_TEST_SUITE_P(Every, DuelTasks, testing::ValuesIn(kDuelCases),
                         [](const auto& each) { return each.param.name; });

TEST(Proofs, OfTheLectureCanBeBuilt) {
  std::vector<std::string> starts{"split/task?heaps=7", "split/task?heaps=10", "split/task?heaps=13",
                                  "split/task?heaps=5-8", "queen/task?from=3-5"};
  for (int pile = 2; pile <= 9; ++pile) starts.push_back(concat({"fibonacci/task?pile=", pile}));
  for (const std::string& start : starts) {
    Player player("#/" + start + "&kind=prove");
    solve(player);
    EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)")) << start;
    EXPECT_TRUE(player.find("task/print"));
  }
}

TEST(Proofs, FindTheForgottenReplyAndAllowCopyingOnlyOfPairs) {
  Player player("#/split/task?kind=prove&heaps=10&moves=10-1.9-2.10-2.8-1.10-4.6-2");
  player.tap("prove/done");
  EXPECT_TRUE(player.shows("You forgot “10 → 3 + 7”"));
  player.play("3-1");
  player.tap("prove/done");
  player.tap("prove/copy");
  EXPECT_TRUE(player.shows("Copying needs a twin for every heap, and 7 has one without."));
  EXPECT_EQ(mark_of("#/split/task?kind=prove&heaps=4-4-2", "copy"), "right");
  EXPECT_EQ(mark_of("#/split/task?kind=prove&heaps=5-8", "copy"), "wrong");
  EXPECT_EQ(mark_of("#/queen/task?kind=prove&from=1-2", "copy"), "refused");
}

TEST(DuelTask, AWrongMoveIsPlayedOutAndTheNextAnswerIsFromTheStart) {
  Player player("#/queen/task?kind=move&from=11-15");
  player.tap("queen/10-15");
  player.wait(2000);
  for (Random random(1); !player.legal_moves().empty(); player.wait(2000))
    player.tap("queen/" + random.pick(player.legal_moves()));
  EXPECT_TRUE(player.shows("Pebble has won, and after “(10, 15)” it always can."));
  EXPECT_EQ(player.field("moves"), "10-15");
  EXPECT_NE(player.play("12-15"), "");
  EXPECT_EQ(player.play("6-10"), "");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

TEST(DuelTask, AStartThatMakesNoTaskIsRefusedByItsKeys) {
  Player player;
  EXPECT_NE(player.open("#/queen/task?kind=move&from=3-5").find("from=3-5, but no move wins"),
            std::string::npos);
  EXPECT_NE(player.open("#/queen/task?kind=prove&from=61-99").find("from=61-99, but a proof"),
            std::string::npos);
  EXPECT_NE(player.open("#/split/task?kind=win&heaps=2").find("heaps=2"), std::string::npos);
  EXPECT_NE(player.open("#/queen/path?level=200").find("level=200"), std::string::npos);
}

TEST(OwnKinds, TheRungIsTheOneNumberAfterWhichEveryReplyLeavesTheTargetInReach) {
  for (int target = 4; target <= 60; ++target) {
    for (int said = 1; said < target; ++said) {
      bool is_sure = true;
      for (int reply = said + 1; reply <= 3 * said; ++reply)
        is_sure = is_sure && reply < target && target <= 3 * reply;
      EXPECT_EQ(mark_of(concat({"#/race/task?kind=rung&target=", target}), concat({said})),
                is_sure ? "right" : "wrong");
    }
  }
}

TEST(OwnKinds, ThePairIsTheOneThatTheSearchFinds) {
  Search truth(queen::QueenBoard::open, *Link::parse("#/queen/play?from=20-30"));
  for (int n = 1; n <= 10; ++n) {
    for (int a = 1; a <= 18; ++a) {
      truth.match().replay({concat({a, "-30"}), concat({a, "-", a + n})});
      EXPECT_EQ(mark_of(concat({"#/queen/task?kind=pair&n=", n}), concat({a})),
                truth.is_lost() ? "right" : "wrong");
    }
  }
}

TEST(OwnKinds, AFormIsRightWhenItAddsUpAndHasNoNeighbours) {
  constexpr int kBlocks[] = {1, 2, 3, 5, 8, 13, 21};
  for (const int number : {21, 27, 33}) {
    for (int set = 1; set < 128; ++set) {
      Marks terms;
      int sum = 0;
      for (int i = 0; i < 7; ++i) {
        if (set >> i & 1) terms.toggle(kBlocks[i]);
        sum += (set >> i & 1) * kBlocks[i];
      }
      EXPECT_EQ(mark_of(concat({"#/fibonacci/task?kind=form&pile=", number}), join_numbers(terms.all(), "-")),
                sum == number && (set & set << 1) == 0 ? "right" : "wrong");
    }
  }
}

TEST(OwnKinds, AValueIsTheLeastThatNoCutHas) {
  std::vector<int> values{0};
  for (int heap = 1; heap <= 14; ++heap) {
    std::set<int> worths;
    for (int part = 1; 2 * part < heap; ++part) worths.insert(values[part] ^ values[heap - part]);
    values.push_back(0);
    while (worths.contains(values.back())) ++values.back();
  }
  for (int last = 5; last <= 14; ++last) {
    Posed posed(concat({"#/split/task?kind=value&heap=", last}));
    for (int heap = last - 2; heap <= last; ++heap) {
      for (int more = 1; more <= 4; ++more)
        EXPECT_EQ(posed.take(concat({(values[heap] + more) % 5})), "wrong");
      EXPECT_EQ(posed.take(concat({values[heap]})), heap == last ? "right" : "step");
    }
  }
}

}  // namespace
}  // namespace kavics::test
