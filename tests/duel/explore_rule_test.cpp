// Explore and the worksheets under every rule, against a search that knows only the moves.
#include <gtest/gtest.h>

#include "app/teacher.h"
#include "support/search.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

using Couple = std::pair<int, int>;

std::string_view ending(bool loses) { return loses ? "&last=loses" : "&last=wins"; }

Search<int> searched_race(int target, int times, bool loses) {
  return Search<int>(
      [target, times](int last) {
        std::vector<int> all;
        for (int next = std::min(std::max(times * last, 1), target); next > last; --next) all.push_back(next);
        return all;
      },
      loses);
}

// A position is the pile and the cap.
Search<Couple> searched_pile(int times, bool loses) {
  return Search<Couple>(
      [times](Couple at) {
        std::vector<Couple> all;
        for (int take = 1; take <= std::min(at.first, at.second); ++take)
          all.emplace_back(at.first - take, std::min(times * take, at.first - take));
        return all;
      },
      loses);
}

Search<Couple> searched_board(std::string_view piece, bool loses) {
  return Search<Couple>(
      [piece](Couple at) {
        std::vector<Couple> all;
        for (const auto& [left, down] : {Couple{1, 0}, {0, 1}, {1, 1}}) {
          for (int by = 1; by * left <= at.first && by * down <= at.second; ++by) {
            if ((piece == "rook" && left == down) || (piece == "king" && by > 1)) break;
            all.emplace_back(at.first - by * left, at.second - by * down);
          }
        }
        return all;
      },
      loses);
}

Search<std::vector<int>> searched_heaps(bool equal, bool loses) {
  return Search<std::vector<int>>(
      [equal](const std::vector<int>& sizes) {
        std::vector<std::vector<int>> all;
        for (size_t i = 0; i < sizes.size(); ++i) {
          for (int part = 1; 2 * part < sizes[i] + (equal ? 1 : 0); ++part) {
            std::vector<int>& next = all.emplace_back(sizes);
            next[i] -= part;
            next.push_back(part);
            std::ranges::sort(next);
          }
        }
        return all;
      },
      loses);
}

std::string name_of_square(Couple at) { return concat({"(", at.first, ", ", at.second, ")"}); }

// The numbers in a text, in order.
std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto is_digit = [&](size_t at) { return text[at] >= '0' && text[at] <= '9'; };
    if (!is_digit(i)) continue;
    if (i == 0 || !is_digit(i - 1)) numbers.push_back(0);
    numbers.back() = numbers.back() * 10 + text[i] - '0';
  }
  return numbers;
}

TEST(ExploreUnderARule, TheLadderAndTheBandsAreThoseOfTheSearch) {
  constexpr int kMost = 60;
  Player player;
  for (int times = 2; times <= 9; ++times) {
    for (const bool loses : {false, true}) {
      const std::string link = concat({"#/race/explore?times=", times, ending(loses)});
      SCOPED_TRACE(link);
      for (const int target : {1, 2, 3, 10, 11, 100}) {
        ASSERT_EQ(player.open(concat({link, "&tool=ladder&rungs=12&target=", target})), "");
        Search<int> search = searched_race(target, times, loses);
        std::vector<std::string> winning;
        for (int said = target; said > 0; --said) {
          if (search.is_lost(said)) winning.push_back(concat({said}));
        }
        std::vector<std::string> shown;
        while (const Node* rung = player.find(concat({"rung/", count_of(shown)})))
          shown.push_back(rung->label);
        EXPECT_EQ(shown, winning) << target;
        EXPECT_EQ(player.shows("First can win"), !search.is_lost(0)) << target;
      }

      ASSERT_EQ(player.open(concat({link, "&tool=bands&target=1"})), "");
      int next = loses ? 2 : 1;
      for (int row = 1; next <= kMost; ++row) {
        const std::string words = player.node(concat({"band/", row})).label;
        for (const std::string_view half : split(std::string_view(words).substr(0, words.size() - 1), '.')) {
          const std::vector<int> ends = numbers_in(half);
          EXPECT_EQ(ends.front(), next);
          for (; next <= ends.back(); ++next) {
            if (next > kMost) continue;
            EXPECT_EQ(searched_race(next, times, loses).is_lost(0), half.find("Second") != half.npos) << next;
          }
        }
      }
    }
  }
}

TEST(ExploreUnderARule, FibonaccisMapIsThatOfTheSearch) {
  Player player;
  for (const int times : {1, 2, 3, 9}) {
    for (const bool loses : {false, true}) {
      ASSERT_EQ(player.open(concat({"#/fibonacci/explore?tool=map&times=", times, ending(loses)})), "");
      EXPECT_EQ(player.shows("Fibonacci number"), times == 2 && !loses);
      Search<Couple> search = searched_pile(times, loses);
      for (const int cap : {1, 3}) {
        player.type("map/cap", concat({cap}));
        for (int pile = 1; pile <= 12; ++pile) {
          player.type("map/pile", concat({pile}));
          EXPECT_EQ(player.shows("the player to move loses"), search.is_lost({pile, cap}))
              << player.app().link() << " at " << pile << ", " << cap;
        }
      }
    }
  }
}

TEST(ExploreUnderARule, TheSieveFindsEveryWinningSquareAndNoOther) {
  Player player;
  for (const std::string_view piece : {"queen", "rook", "king"}) {
    for (const bool loses : {false, true}) {
      ASSERT_EQ(player.open(concat({"#/queen/explore?tool=sieve&piece=", piece, ending(loses)})), "");
      std::vector<Couple> found;
      for (bool has_more = true; has_more;) {
        const std::vector<int> square = numbers_in(player.node("explore/remark").label);
        found.push_back(square.empty() ? Couple() : Couple{square[0], square[1]});
        has_more = !player.node("sieve/next").disabled;
        if (has_more) player.activate("sieve/next");
      }
      EXPECT_EQ(player.open(player.app().link()), "");
      Search<Couple> search = searched_board(piece, loses);
      std::vector<Couple> winning;
      for (int x = 0; x <= 18; ++x) {
        for (int y = x; y <= 18; ++y) {
          if (search.is_lost({x, y})) winning.emplace_back(x, y);
        }
      }
      EXPECT_TRUE(
          std::ranges::is_sorted(found, {}, [](Couple at) { return std::hypot(at.first, at.second); }));
      std::ranges::sort(found);
      EXPECT_EQ(found, winning) << player.app().link();
    }
  }
}

TEST(ExploreUnderARule, TheQueensMapJudgesEachSquare) {
  Player player;
  for (const std::string_view piece : {"queen", "rook", "king"}) {
    for (const bool loses : {false, true}) {
      if (piece == "queen" && !loses) continue;
      ASSERT_EQ(player.open(concat({"#/queen/explore?tool=map&piece=", piece, ending(loses)})), "");
      Search<Couple> search = searched_board(piece, loses);
      player.focus("queen/0-0");
      // Up one column and down the next.
      for (int step = 0; step < 36; ++step) {
        const int x = step / 6;
        const Couple at{x, x % 2 == 0 ? step % 6 : 5 - step % 6};
        const std::string remark = player.node("explore/remark").label;
        EXPECT_EQ(remark.starts_with(concat({name_of_square(at), " is a winning"})), search.is_lost(at))
            << remark;
        if (const std::vector<int> named = numbers_in(remark); named.size() == 4) {
          const Couple reply{named[2], named[3]};
          EXPECT_TRUE(search.is_lost(reply) && std::ranges::count(search.options(at), reply) == 1) << remark;
        }
        player.press(step % 6 == 5 ? "ArrowRight" : x % 2 == 0 ? "ArrowUp" : "ArrowDown");
      }
    }
  }
}

TEST(ExploreUnderARule, EveryToolSaysWhichRuleItShowsAndFits) {
  struct Case {
    std::string_view link;
    bool follows;
  };
  constexpr Case kCases[] = {
      {"race/explore?times=2&tool=ladder&target=100000&rungs=15", true},
      {"race/explore?last=loses&tool=ladder&target=1", true},
      {"race/explore?times=9&last=loses&tool=bands&target=100000", true},
      {"race/explore?times=2&tool=bands&target=100000", true},
      {"fibonacci/explore?times=3&tool=map&cap=total", true},
      {"fibonacci/explore?times=3&tool=blocks", false},
      {"fibonacci/explore?last=loses&tool=watch", false},
      {"queen/explore?piece=king&tool=sieve&found=9", true},
      {"queen/explore?piece=rook&tool=map", true},
      {"queen/explore?piece=rook&tool=values", false},
      {"queen/explore?last=loses&tool=table", false},
      {"split/explore?equal=yes&tool=plot&upto=60", false},
      {"split/explore?last=loses&tool=xor&upto=60", false},
  };
  Player player;
  for (const auto& [link, follows] : kCases) {
    for (const std::string_view language : {"hu", "id", "en"}) {
      ASSERT_EQ(player.open(concat({"#/", link, "&lang=", language})), "");
      EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults()) << link;
    }
    EXPECT_EQ(player.shows("Your rule: "), follows) << link;
    EXPECT_EQ(player.shows("This tool shows the standard rule"), !follows) << link;
  }
}

class WorksheetUnderARule : public testing::Test {
 protected:
  using Cells = std::vector<std::string>;

  void open(const std::string& link) {
    json_ = answer_teacher(player_.app().ui(), "worksheet", link);
    // Every exercise and every answer has its words.
    for (size_t at = json_.find(kKeyStart); at != json_.npos; at = json_.find(kKeyStart, at + 1)) {
      const size_t from = at + kKeyStart.size();
      const std::string key = concat({"teacher.", json_.substr(from, json_.find('"', from) - from)});
      EXPECT_TRUE(player_.app().ui().catalogue.has(key)) << key;
    }
  }

  // The cells of every row under a heading, one row after the other.
  Cells cells(std::string_view label) const {
    const std::string start = concat({R"("label":")", label, R"(","cells":[)"});
    Cells all;
    for (size_t at = json_.find(start); at != json_.npos; at = json_.find(start, at + 1)) {
      const size_t from = at + start.size();
      const auto parts = split(std::string_view(json_).substr(from, json_.find(']', from) - from), '"');
      for (size_t i = 1; i < parts.size(); i += 2) all.emplace_back(parts[i]);
    }
    return all;
  }

  // The first `count` starts under a heading have their winners.
  void expect_winners(std::string_view label, int count, const std::function<bool(int)>& second_wins) const {
    for (int i = 0; i < count; ++i) {
      const int start = std::stoi(cells(label).at(i));
      EXPECT_EQ(cells("winner").at(i), second_wins(start) ? "Second" : "First") << start << " in " << json_;
    }
  }

  std::string value(std::string_view name) const {
    const std::string start = concat({"\"", name, R"(":")"});
    const size_t at = json_.find(start);
    return at == json_.npos
               ? ""
               : json_.substr(at + start.size(), json_.find('"', at + start.size()) - at - start.size());
  }

 private:
  static constexpr std::string_view kKeyStart = R"("key":")";
  Player player_{"#/queen/why?lang=en"};
  std::string json_;
};

TEST_F(WorksheetUnderARule, OfTheRace) {
  for (const int times : {2, 3, 6, 9}) {
    for (const bool loses : {false, true}) {
      open(concat({"#/race/play?times=", times, ending(loses)}));
      expect_winners("target", 14,
                     [&](int target) { return searched_race(target, times, loses).is_lost(0); });
      EXPECT_EQ(value("times"), concat({times}));
      const std::vector<int> ends = numbers_in(value("bands"));
      ASSERT_FALSE(ends.empty());
      for (size_t i = 0; i < ends.size(); ++i) {
        EXPECT_FALSE(searched_race(ends[i], times, loses).is_lost(0));
        const int outside = ends[i] + (i % 2 == 0 ? -1 : 1);
        EXPECT_TRUE(outside < 100 || outside > 300 || searched_race(outside, times, loses).is_lost(0));
      }
    }
  }
}

TEST_F(WorksheetUnderARule, OfFibonacciNim) {
  for (int times = 1; times <= 9; ++times) {
    for (const bool loses : {false, true}) {
      open(concat({"#/fibonacci/play?times=", times, ending(loses)}));
      Search<Couple> search = searched_pile(times, loses);
      expect_winners("pebbles", 12, [&](int pile) { return search.is_lost({pile, pile - 1}); });
      int column = 0;
      for (const int pile : {12, 17, 21, 30, 50}) {
        std::vector<int> takes;
        for (int take = 1; take < pile; ++take) {
          if (search.is_lost({pile - take, times * take})) takes.push_back(take);
        }
        EXPECT_EQ(numbers_in(cells("take").at(column++)), takes);
      }
      if (times == 2 && !loses) continue;
      std::vector<int> lost;
      for (int pile = 2; pile <= 50; ++pile) {
        if (search.is_lost({pile, pile - 1})) lost.push_back(pile);
      }
      EXPECT_EQ(numbers_in(value("piles")), lost);
      EXPECT_EQ(cells("sum"), Cells());
    }
  }
}

TEST_F(WorksheetUnderARule, OfTheQueen) {
  for (const std::string_view piece : {"queen", "rook", "king"}) {
    for (const bool loses : {false, true}) {
      open(concat({"#/queen/play?piece=", piece, ending(loses)}));
      Search<Couple> search = searched_board(piece, loses);
      const Cells board = cells("");
      for (int i = 0; i < 11 * 11; ++i)
        EXPECT_EQ(board.at(i / 11 * 12 + i % 11 + 1) == "★", search.is_lost({i % 11, 10 - i / 11}))
            << piece << i;
      int column = 0;
      for (const std::string& start : cells(piece == "queen" ? "queen" : "piece")) {
        const std::string moves = cells("winning_moves").at(column++);
        size_t count = 0;
        for (const Couple& to : search.options({numbers_in(start)[0], numbers_in(start)[1]})) {
          EXPECT_EQ(moves.find(name_of_square(to)) != moves.npos, search.is_lost(to));
          count += search.is_lost(to) ? 2 : 0;
        }
        EXPECT_EQ(numbers_in(moves).size(), count);
      }
      EXPECT_EQ(column, 5);
      EXPECT_EQ(cells("x").empty(), piece != "queen" || loses);
    }
  }
}

TEST_F(WorksheetUnderARule, OfTheHeaps) {
  for (const auto& [equal, loses] : {std::pair{true, false}, {true, true}, {false, true}}) {
    open(concat({"#/split/play?equal=", equal ? "yes" : "no", ending(loses)}));
    auto search = searched_heaps(equal, loses);
    expect_winners("pebbles", 12, [&](int heap) { return search.is_lost({heap}); });
    EXPECT_EQ(cells("split").empty(), equal);
    for (const std::string& cuts : cells("split")) {
      const std::vector<int> parts = numbers_in(cuts);
      EXPECT_FALSE(parts.empty());
      for (size_t i = 0; i < parts.size(); i += 2) EXPECT_TRUE(search.is_lost({parts[i], parts[i + 1]}));
    }
  }
}

TEST_F(WorksheetUnderARule, OfNim) {
  for (const bool loses : {false, true}) {
    open(concat({"#/nim/play?take=1.3.4", ending(loses)}));
    Search<std::vector<int>> search(
        [](const std::vector<int>& sizes) {
          std::vector<std::vector<int>> all;
          for (size_t i = 0; i < sizes.size(); ++i) {
            for (const int take : {1, 3, 4}) {
              if (take <= sizes[i]) all.emplace_back(sizes)[i] -= take;
            }
          }
          return all;
        },
        loses);
    const Cells starts = cells("nim_heaps");
    ASSERT_EQ(count_of(starts), 25);
    for (int i = 0; i < count_of(starts); ++i)
      EXPECT_EQ(cells("winner").at(i), search.is_lost(numbers_in(starts[i])) ? "Second" : "First") << i;
  }
}

TEST_F(WorksheetUnderARule, StatesTheRuleLeadsToItAndRefusesABadOne) {
  open("#/queen/play?from=3-4&piece=rook&moves=3-3");
  EXPECT_EQ(value("ownRule"), "Move the rook towards the corner. Whoever reaches it wins.");
  EXPECT_EQ(value("link"), "#/queen/play?piece=rook");
  open("queen");
  EXPECT_EQ(value("ownRule"), "");
  open("#/race/play?times=10");
  EXPECT_NE(value("error").find("times"), std::string::npos);
}

}  // namespace
}  // namespace kavics::test
