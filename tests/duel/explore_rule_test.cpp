// Explore and the worksheets under every rule, against a search that knows only the moves.
#include <gtest/gtest.h>

#include "support/lessons.h"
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
      {"queen/explore?piece=rook&tool=values", true},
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

TEST(ExploreUnderARule, OffersNoToolThatCannotFollowIt) {
  Player player;
  for (const auto& [link, offered] : {std::pair{"fibonacci/explore?times=3", "map guess"},
                                      {"fibonacci/explore?times=2", "blocks watch map guess"},
                                      {"split/explore?equal=yes", "guess"},
                                      {"nim/explore?last=loses", "guess"},
                                      {"nim/explore?take=1.2", "binary period guess"},
                                      {"race/explore?times=2&last=loses", "ladder bands guess"}}) {
    ASSERT_EQ(player.open(concat({"#/", link})), "");
    std::vector<std::string> tools;
    for (const Node& node : player.nodes()) {
      if (node.id.starts_with("tool/")) tools.push_back(node.id.substr(5));
    }
    EXPECT_EQ(join(tools, " "), offered) << link;
  }
}

// The link and the answer of each task of that kind on a worksheet.
std::vector<std::pair<std::string, std::string>> worksheet_key(std::string_view link, std::string_view kind) {
  Player player("#/");
  const Link lesson = *Link::parse(text_in(asked(player, "worksheet", link), "lesson"));
  std::vector<std::pair<std::string, std::string>> key;
  for (const auto& [name, task] : lesson.fields) {
    if (task.find(concat({"kind=", kind})) != task.npos)
      key.emplace_back(task, text_in(asked(player, "printed", task), "answer"));
  }
  EXPECT_FALSE(key.empty()) << link << " has no " << kind;
  return key;
}

std::vector<int> numbers_of(const std::string& link, std::string_view key) {
  return numbers_in(*Link::parse(link)->find(key));
}

void expect_winners(const std::string& link, std::string_view key, auto is_lost) {
  for (const auto& [task, answer] : worksheet_key(link, "win"))
    EXPECT_EQ(answer.starts_with("Go second"), is_lost(numbers_of(task, key))) << task;
}

TEST(WorksheetUnderARule, SaysWhoWins) {
  for (const bool loses : {false, true}) {
    for (const int times : {2, 6}) {
      expect_winners(concat({"#/race/play?times=", times, ending(loses)}), "target",
                     [&](auto target) { return searched_race(target[0], times, loses).is_lost(0); });
      expect_winners(concat({"#/fibonacci/play?times=", times - 1, ending(loses)}), "pile", [&](auto pile) {
        return searched_pile(times - 1, loses).is_lost({pile[0], pile[0] - 1});
      });
    }
    for (const std::string_view piece : {"queen", "rook", "king"}) {
      expect_winners(concat({"#/queen/play?piece=", piece, ending(loses)}), "from", [&](auto at) {
        return searched_board(piece, loses).is_lost({at[0], at[1]});
      });
    }
  }
  expect_winners("#/split/play?last=loses", "heaps",
                 [](auto heaps) { return searched_heaps(false, true).is_lost(heaps); });
}

TEST(WorksheetUnderARule, NamesTheWinningSquares) {
  Search<Couple> search = searched_board("king", true);
  for (const auto& [task, answer] : worksheet_key("#/queen/play?piece=king&last=loses", "mark")) {
    const int limit = numbers_of(task, "upto")[0];
    for (int i = 1; i < (limit + 1) * (limit + 1); ++i) {
      const Couple at{i % (limit + 1), i / (limit + 1)};
      EXPECT_EQ(answer.find(concat({"(", at.first, ", ", at.second, ")"})) != answer.npos, search.is_lost(at))
          << task << i;
    }
  }
}

TEST(WorksheetUnderARule, HasOnlyThatRuleLeadsToItAndRefusesABadOne) {
  Player player("#/");
  for (const std::string_view kind : {"move", "win", "mark"}) {
    for (const auto& [task, answer] : worksheet_key("#/nim/play?take=1.3.4&last=loses", kind)) {
      EXPECT_EQ(*Link::parse(task)->find("take"), "1.3.4");
      EXPECT_EQ(*Link::parse(task)->find("last"), "loses");
    }
  }
  EXPECT_EQ(text_in(asked(player, "worksheet", "#/queen/play?from=3-4&piece=rook&moves=3-3"), "play"),
            "#/queen/play?piece=rook");
  EXPECT_NE(text_in(asked(player, "worksheet", "#/race/play?times=10"), "error").find("times"),
            std::string::npos);
}

}  // namespace
}  // namespace kavics::test
