// What every game's path must do.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "app/games.h"
#include "play/path.h"
#include "support/playing.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

std::vector<std::string> every_game() {
  std::vector<std::string> ids;
  for (const Game* game : all_games()) ids.emplace_back(game->id);
  return ids;
}

class Paths : public testing::TestWithParam<std::string> {
 protected:
  static int levels() { return count_of(find_game(GetParam())->levels); }
  static std::vector<int> order() { return order_of_play(*find_game(GetParam())); }
  static std::string link(std::string_view rest) { return concat({"#/", GetParam(), "/", rest}); }
  static std::string tile() { return "home/" + GetParam(); }
  static bool has_ticks(Player& player, const std::set<int>& solved) {
    std::vector<std::string> flags;
    for (int level = 1; level <= levels(); ++level)
      flags.emplace_back(solved.contains(level) ? "true" : "false");
    return player.reports(R"("levels":)" + Json::array(flags));
  }
  // A level that takes more than one action.
  static std::string long_level() {
    for (int level = 1; level <= levels(); ++level) {
      std::string address = link(concat({"path?level=", level, "&seed=1"}));
      if (Posed(address).task().solution().size() > 1) return address;
    }
    throw std::runtime_error("every level takes one action");
  }
};

TEST_P(Paths, PutEveryLevelIntoOneChapterOfThreeToFive) {
  std::vector<int> listed;
  std::vector<std::string> reported;
  int part = 1;
  for (const Chapter& chapter : find_game(GetParam())->chapters) {
    EXPECT_GE(chapter.levels().size(), 3u) << chapter.name;
    EXPECT_GE(chapter.part, std::exchange(part, chapter.part)) << chapter.name;
    std::vector<std::string> numbers;
    for (const int level : chapter.levels()) {
      listed.push_back(level);
      numbers.push_back(std::to_string(level));
    }
    reported.push_back(concat({R"({"levels":[)", join(numbers, ","), R"(],"part":)", chapter.part, "}"}));
  }
  EXPECT_TRUE(Player(link("path")).reports(concat({R"("chapters":[)", join(reported, ","), "]"})));
  std::ranges::sort(listed);
  std::vector<int> all(levels());
  std::iota(all.begin(), all.end(), 1);
  EXPECT_EQ(listed, all);
}

TEST_P(Paths, AreLongAndMostlyInTheFirstPart) {
  const bool is_headline = GetParam() == "queen" || GetParam() == "coins" || GetParam() == "dobble";
  EXPECT_GE(levels(), is_headline ? 30 : 18);
  const auto is_first = [](int level) { return chapter_of(*find_game(GetParam()), level).part == 1; };
  EXPECT_GT(2 * std::ranges::count_if(order(), is_first), levels());
}

TEST_P(Paths, HaveFreshNumbersAndThreeKindsOrMore) {
  std::set<std::string> kinds;
  for (int level = 1; level <= levels(); ++level) {
    std::set<std::string> numbers;
    for (int seed = 0; seed < 12; ++seed) {
      const Posed posed(link(concat({"path?level=", level, "&seed=", seed})));
      Link alone = posed.task().link();
      alone.erase("seed");
      numbers.insert(alone.text() + join(posed.task().solution(), "."));
      kinds.emplace(posed.task().kind());
    }
    EXPECT_GT(numbers.size(), 1u) << "level " << level << " has no fresh numbers";
  }
  EXPECT_GE(kinds.size(), 3u);
}

TEST_P(Paths, LeadFromTheTileThroughEveryLevelToWhyAndTheBadge) {
  Player player;
  player.tap(tile());
  std::set<int> solved;
  for (const int level : order()) {
    ASSERT_EQ(player.field("level"), concat({level}));
    EXPECT_TRUE(has_ticks(player, solved));
    solve(player);
    solved.insert(level);
    EXPECT_TRUE(has_ticks(player, solved));
    EXPECT_EQ(faults_of(player.app().ui()), Faults());
    EXPECT_EQ(Player(link("path"), player).field("level"),
              concat({order()[std::min(count_of(solved), levels() - 1)]}));
    player.tap("task/next");
  }
  EXPECT_TRUE(player.reports(R"("view":"why")"));
  player.open("#/");
  EXPECT_TRUE(player.node(tile()).label.ends_with("Badge earned."));
  player.tap(tile());
  EXPECT_TRUE(player.reports(R"("view":"play")"));
}

TEST_P(Paths, KeepUnfinishedWorkThroughHomeWhyAnotherLevelAndAnotherTab) {
  Player player(long_level());
  const std::string level = player.field("level");
  player.play(Posed(player.app().link()).task().solution().front());
  const std::string work = player.app().link();

  for (const char* id : {"view/why", "view/play", "home"}) player.activate(id);
  player.activate(tile());
  EXPECT_EQ(player.app().link(), work);
  player.activate(level == "1" ? "level/2" : "level/1");
  solve(player);
  player.activate("level/" + level);
  EXPECT_EQ(player.app().link(), work);

  Player other(link("path?level=" + level), player);
  EXPECT_EQ(other.app().link(), work);
  solve(other);
  EXPECT_TRUE(has_ticks(player, {level == "1" ? 2 : 1, static_cast<int>(*parse_count(level))}));
}

TEST_P(Paths, GiveNoTickForWorkThatCameWithALink) {
  Task::Actions solution = Posed(long_level()).task().solution();
  Player player(long_level() + "&moves=" + join(solution, "."));
  EXPECT_TRUE(player.device().entries.empty());
  solution.pop_back();
  player.open(long_level() + "&moves=" + join(solution, "."));
  solve(player);
  EXPECT_TRUE(has_ticks(player, {}));
  player.tap("task/new");
  solve(player);
  EXPECT_FALSE(has_ticks(player, {}));
}

TEST_P(Paths, LeaveFreePlayAsItWasAndOpenItFromTheTileWhileItIsUnderWay) {
  Random random(3);
  Player player(link("play?seed=7"));
  make_move(player, random);
  if (player.find("pause")) player.activate("pause");
  const std::string game = game_of(player);
  const bool was_over = is_over(player);
  Player home("", player);
  home.tap(tile());
  EXPECT_TRUE(was_over ? home.field("level") == concat({order()[0]}) : game_of(home) == game)
      << home.app().link();

  player.activate("level/1");
  solve(player);
  player.activate("level/free");
  EXPECT_EQ(game_of(player), game);
}

TEST_P(Paths, ReadStoredProgressAndNeverWriteOverALaterVersion) {
  Player player(link("path"));
  player.storage().write("path/" + GetParam(), concat({order()[0], "\n", order()[2]}));
  player.open(link("path"));
  EXPECT_EQ(player.field("level"), concat({order()[1]}));
  EXPECT_TRUE(has_ticks(player, {order()[0], order()[2]}));

  const std::string key = concat({player.storage().player().folder(), "path/", GetParam()});
  player.device().write(key, "2:1:later");
  solve(player);
  EXPECT_EQ(player.device().read(key), "2:1:later");
}

TEST_P(Paths, KeepTheBadgeThatTheReleasedLevelsEarned) {
  const bool had_nine = GetParam() == "dobble" || GetParam() == "triangle";
  Player player;
  player.storage().write("path/" + GetParam(), concat({"1\n2\n3\n4\n5\n6\n7\n8\n9", had_nine ? "" : "\n10"}));
  player.open("#/");
  EXPECT_TRUE(player.node(tile()).label.ends_with("Badge earned."));
}

INSTANTIATE_TEST_SUITE_P(Every, Paths, testing::ValuesIn(every_game()),
                         [](const auto& each) { return each.param; });

TEST(Path, AChallengeBadgeStaysAndTicksTheLevelsThatAskedTheSame) {
  Player player;
  player.storage().write("done/queen", "1");
  player.open("#/");
  EXPECT_TRUE(player.node("home/queen").label.ends_with("Badge earned."));
  player.tap("home/queen");
  EXPECT_TRUE(player.reports(R"("levels":[false,false,true,false,true,false,false,false,false,false)"));
}

TEST(Path, RulesStateTheRuleThatALevelIsPlayedBy) {
  const auto states = [](std::string_view link, std::string_view rule) {
    Player player(link);
    player.tap("rules");
    return player.shows(rule);
  };
  EXPECT_TRUE(states("#/split/path?level=6", "two unequal parts"));
  EXPECT_TRUE(states("#/fibonacci/path?level=3", "last pebble wins"));
  EXPECT_TRUE(states("#/race/path?level=6", "First says 1."));
  EXPECT_TRUE(states("#/race/path?level=7", "twice the total taken"));
  EXPECT_FALSE(states("#/race/path?level=7", "First says 1."));
}

TEST(Path, HandInIsOfferedOnlyAfterATeachersLink) {
  Player set("#/queen/play?from=1-1");
  set.play("0-0");
  EXPECT_EQ(set.reach("share").label, "Hand in");
  EXPECT_EQ(Player(set.app().link(), set).reach("share").label, "Hand in");

  Player own;
  own.tap("home/queen");
  solve(own);
  EXPECT_EQ(own.reach("share").label, "Share");
  own.tap("level/free");
  Random random(1);
  play_to_end(own, random);
  EXPECT_EQ(own.reach("share").label, "Share");
  EXPECT_EQ(Player(own.app().link(), own).reach("share").label, "Share");
}

}  // namespace
}  // namespace kavics::test
