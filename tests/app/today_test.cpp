// The puzzle of the day, and the other ways in that the home screen offers.
#include <gtest/gtest.h>

#include <set>

#include "app/games.h"
#include "app/today.h"
#include "core/date.h"
#include "play/path.h"
#include "support/files.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

bool is_day_ticked(Player& player, std::string_view date) {
  player.open("#/");
  return player.node(concat({"today/", date})).label.ends_with("solved");
}

TEST(Dates, FollowOneAnotherAsOnACalendar) {
  int day = 0;
  for (int year = 1970; year <= 2104; ++year) {
    const bool is_leap = year % 4 == 0 && year != 2100;
    const int lengths[] = {31, is_leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (int month = 1; month <= 12; ++month) {
      const auto date = [&](int of_month) {
        return concat({year, month < 10 ? "-0" : "-", month, of_month < 10 ? "-0" : "-", of_month});
      };
      ASSERT_EQ(day_of(date(1)), day);
      day += lengths[month - 1];
      ASSERT_EQ(date_of(day - 1), date(lengths[month - 1]));
      ASSERT_EQ(day_of(date(lengths[month - 1] + 1)), std::nullopt);
    }
  }
}

class Days : public testing::TestWithParam<int> {};

TEST_P(Days, HaveAPuzzleThatCanBeSolved) {
  for (int day = *day_of(concat({GetParam(), "-01-01"})); date_of(day) < concat({GetParam() + 1}); ++day) {
    Posed posed(puzzle_of_day(day).text());
    std::string mark;
    for (const std::string& action : posed.task().solution()) mark = posed.take(action);
    ASSERT_EQ(mark, "right") << date_of(day);
    ASSERT_EQ(posed.task().tries(), 1) << date_of(day);
  }
}

INSTANTIATE_TEST_SUITE_P(OfTenYears, Days, testing::Range(2027, 2037));

TEST(Today, IsTheSameOnEveryDeviceAndTheGamesTakeTurns) {
  std::set<std::string> games;
  for (int day = 1; day <= 9; ++day) {
    const std::string address = concat({"#/today?date=2027-3-", day});
    Player one(address);
    Player other(address + "&embed=1", {390, 844}, true, std::make_shared<Device>(7));
    EXPECT_EQ(one.field("date"), concat({"2027-03-0", day}));
    EXPECT_EQ(Posed(one.app().link()).task().link().text(), Posed(other.app().link()).task().link().text());
    games.insert(Link::parse(one.app().link())->game);
    solve(other);
    EXPECT_TRUE(other.reports(R"("solved":true)"));
    EXPECT_EQ(other.find("task/home"), nullptr);
    EXPECT_TRUE(other.device().entries.empty());
  }
  EXPECT_EQ(games.size(), all_games().size());
}

// The conformance suite holds those to the first part's limits, and has blind tapping fail in them.
TEST(Today, IsDrawnFromLevelsThatEndAChapterOfTheFirstPart) {
  for (const Game* game : all_games()) {
    for (const int level : game->daily_levels) {
      const Chapter& chapter = chapter_of(*game, level);
      EXPECT_TRUE(chapter.part == 1 && chapter.levels().back() == level) << game->id << " " << level;
    }
  }
}

// A hand-in is marked again from its date. A line may be added to this file, and never changed.
TEST(Today, ADateHasTheSamePuzzleForEver) {
  std::string lines;
  for (int day = Device().day; day < Device().day + 3 * kDaysOfATurn; ++day)
    lines += concat({date_of(day), " ", Posed(puzzle_of_day(day).text()).task().link().text(), "\n"});
  EXPECT_EQ(lines, read_file(KAVICS_ROOT "/tests/fixtures/today.txt"));
}

TEST(Today, RefusesABadDateByName) {
  Player player;
  for (const std::string date : {"2027-02-29", "2027-13-01", "tomorrow", "31-01-2027", "1969-12-31", ""}) {
    EXPECT_NE(player.open("#/today?date=" + date).find("date=" + date), std::string::npos) << date;
    EXPECT_NE(player.open("#/nim/task?date=" + date).find("date=" + date), std::string::npos) << date;
  }
}

TEST(Today, AnyOfTheLastSevenDaysCanBeDoneAndTicksOnlyItself) {
  Player player("#/today");
  EXPECT_EQ(player.field("date"), "2027-01-31");
  player.open("#/");
  EXPECT_EQ(player.find("today/2027-01-24"), nullptr);
  player.tap("today/2027-01-25");
  solve(player);
  player.wait(20000);
  player.activate("task/home");
  EXPECT_TRUE(is_day_ticked(player, "2027-01-25"));
  EXPECT_FALSE(is_day_ticked(player, "2027-01-31"));
  for (const Game* game : all_games())
    EXPECT_NE(player.node(concat({"home/", game->id})).label.find("solved: 0 of"), std::string::npos);
  ++player.device().day;
  player.open("#/");
  player.tap("today");
  EXPECT_EQ(player.field("date"), "2027-02-01");
}

TEST(Today, KeepsUnfinishedWorkAndGivesNoTickForWorkFromALink) {
  int day = Device().day;
  while (Posed(puzzle_of_day(day).text()).task().solution().size() < 2) --day;
  const std::string address = "#/today?date=" + date_of(day);
  Task::Actions solution = Posed(puzzle_of_day(day).text()).task().solution();
  Player player(address);
  player.play(solution.front());
  const std::string work = player.app().link();
  player.open("#/today?date=2027-02-15");
  solve(player);
  player.open(address);
  EXPECT_EQ(player.app().link(), work);

  solution.pop_back();
  Player copier(address + "&moves=" + join(solution, "."));
  solve(copier);
  EXPECT_FALSE(is_day_ticked(copier, date_of(day)));
}

TEST(GoOn, LeadsANewcomerToTheQueenAndThenToWhereShePlayedLast) {
  Player player;
  player.tap("go-on");
  EXPECT_TRUE(player.app().link().starts_with("#/queen/path"));
  player.open("#/");
  player.tap("home/coins");
  const std::string solved = player.field("level");
  solve(player);
  player.open("#/today");
  solve(player);
  player.open("#/");
  player.tap("go-on");
  EXPECT_TRUE(player.app().link().starts_with("#/coins/path"));
  EXPECT_NE(player.field("level"), solved);
}

TEST(GoOn, LeadsToTheGameWithTheMostTicksWhereNoneIsNoted) {
  Player player;
  player.storage().write("path/nim", "1\n2");
  player.storage().write("path/race", "1");
  player.open("#/");
  player.tap("go-on");
  EXPECT_TRUE(player.app().link().starts_with("#/nim/path"));
}

}  // namespace
}  // namespace kavics::test
