// What the record of play promises, in every game and every role. A new game is covered by being in the list.
#include <gtest/gtest.h>

#include <set>

#include "support/playing.h"

namespace kavics::test {
namespace {

int count_finished(const std::vector<std::string>& events) {
  return static_cast<int>(std::count(events.begin(), events.end(), "finished"));
}

// The second half comes at once, so what the first half did can be noted in between.
void expect_second_half_ignored(Player& player, const std::string& address, const std::string& id) {
  constexpr float kUnnoticedShift = 10;
  const auto shown = [&player] { return player.app().link() + player.text(); };
  const auto start_afresh = [&] {
    player.device().entries.clear();
    player.open(address);
  };
  start_afresh();
  if (!player.find(id)) return;
  const Node before = player.node(id);
  player.tap(id);
  // A control that stays as it was, such as Undo, is meant to be pressed again.
  const Node* after = player.find(id);
  if (after && after->label == before.label &&
      distance(after->rect.centre(), before.rect.centre()) <= kUnnoticedShift) {
    return;
  }
  const std::string tapped = shown();
  player.tap_again(before.rect.centre());
  EXPECT_TRUE(shown() == tapped) << "a double tap on " << id << " at " << address;

  start_afresh();
  player.focus(id);
  player.press("Enter");
  if (player.app().ui().focused() == id && player.find(id)) return;
  const std::string entered = shown();
  player.press("Enter");
  player.press("Enter", true);
  EXPECT_TRUE(shown() == entered) << "a double Enter on " << id << " at " << address;
}

class Records : public testing::TestWithParam<PlayCase> {
 protected:
  static std::string link(std::string_view more = "") { return concat({GetParam().link, more}); }
  static std::string other_link() { return link("&seed=8"); }
  static std::string saved(Player& player) { return player.storage().read(GetParam().game + "/play"); }
  static bool can(Player& player, std::string_view id) {
    return player.find(id) && !player.node(id).disabled;
  }
  static int count(Player& player, std::string_view key) {
    return static_cast<int>(parse_count(player.field(key)).value_or(0));
  }
  static int endings(Player& player) { return count_finished(player.take_events()); }

  // Returns the game that it has reached.
  std::string move(Player& player) {
    make_move(player, random_);
    if (player.find("pause")) player.activate("pause");
    return game_of(player);
  }
  // A link to a game that has been played, in a browser of its own.
  std::string played_elsewhere(bool to_end) {
    Player stranger(other_link());
    to_end ? play_to_end(stranger, random_) : void(move(stranger));
    return stranger.app().link();
  }

  Random random_{11};
};

TEST_P(Records, LookingAtALinkChangesNoSaveAndEarnsNothing) {
  Player player(link());
  EXPECT_TRUE(player.device().entries.empty());
  move(player);
  const auto stored = player.device().entries;
  for (const std::string& address : {other_link(), played_elsewhere(false), played_elsewhere(true),
                                     played_elsewhere(true) + "&replay=1"}) {
    ASSERT_EQ(player.open(address), "");
    player.wait(12000);
    for (const char* id : {"hint", "undo", "redo", "rules", "rules-sheet/close", "view/why", "view/play"}) {
      if (can(player, id)) player.activate(id);
    }
    EXPECT_EQ(player.device().entries, stored) << address;
  }
}

TEST_P(Records, ALinkIsSavedWithItsFirstMoveAndTheDisplacedGameComesBack) {
  Player player(link());
  const std::string mine = move(player);
  player.open(other_link());
  const std::string theirs = move(player);
  ASSERT_NE(mine, theirs);
  EXPECT_EQ(game_in(saved(player)), theirs);
  EXPECT_TRUE(brings_back(player, mine));
  EXPECT_EQ(game_in(saved(player)), mine);
  EXPECT_TRUE(brings_back(player, theirs));
}

TEST_P(Records, BackToAnOldAddressFindsTheGameAsItNowStands) {
  Player player(link());
  move(player);
  const std::string old_address = player.app().link();
  player.activate("view/explore");
  player.activate("view/play");
  const std::string latest = move(player);
  player.return_to(old_address);
  EXPECT_EQ(game_of(player), latest);
  const bool was_over = is_over(player);
  player.return_to("#/");
  player.activate("home/" + GetParam().game);
  if (was_over) player.activate("level/free");
  EXPECT_EQ(game_of(player), latest);
}

TEST_P(Records, ATabThatWaitedAtHomeResumesWhatAnotherPlayed) {
  Player waiting;
  Player playing(link(), waiting);
  const std::string game = move(playing);
  waiting.activate("home/" + GetParam().game);
  // A game of one move is over, and then the tile leads to the path.
  if (is_over(playing)) waiting.activate("level/free");
  EXPECT_EQ(game_of(waiting), game);
  EXPECT_EQ(game_in(saved(waiting)), game);
}

TEST_P(Records, TwoTabsThatBothPlayLoseNeitherGame) {
  Player one(link());
  Player two(other_link(), one);
  std::string first;
  std::string second;
  for (int round = 0; round < 2 && !is_over(one) && !is_over(two); ++round) {
    first = move(one);
    second = move(two);
  }
  Player later(concat({"#/", GetParam().game, "/play"}), one);
  EXPECT_EQ(game_of(later), second);
  EXPECT_TRUE(brings_back(later, first));
}

TEST_P(Records, AnEmbedKeepsItsTaskAndStoresNothing) {
  Player player(link("&embed=1"));
  for (const bool has_moved : {false, true}) {
    if (has_moved) move(player);
    if (player.find("pause")) player.activate("pause");
    const std::string game = game_of(player);
    player.activate("view/why");
    player.activate("why/next");
    player.activate("view/explore");
    Player reloaded(player.app().link(), player);
    for (Player* each : {&player, &reloaded}) {
      each->activate("view/play");
      EXPECT_EQ(game_of(*each), game);
      EXPECT_EQ(each->field("embed"), "1");
    }
  }
  play_to_end(player, random_);
  player.activate("language");
  player.activate("new-game");
  player.activate("setup/confirm");
  EXPECT_TRUE(player.device().entries.empty());
}

TEST_P(Records, NewGameCanBeTakenBack) {
  Player player(link());
  const std::string game = move(player);
  const bool was_over = is_over(player);
  player.activate("new-game");
  player.activate("setup/confirm");
  ASSERT_NE(game_of(player), game);
  Player reloaded(player.app().link(), player);
  if (!was_over) {
    press_panel(player, "bring-back");
    EXPECT_EQ(game_of(player), game);
    press_panel(player, "new-game");
    player.activate("setup/confirm");
  }
  EXPECT_TRUE(brings_back(reloaded, game));
}

TEST_P(Records, RedoSurvivesAReloadAndThenTheUndoWasNoHelp) {
  Player player(link());
  move(player);
  std::vector<std::string> games{move(player)};
  while (can(player, "undo")) {
    player.activate("undo");
    games.push_back(game_of(player));
    EXPECT_EQ(count(player, "undone"), count_of(games) - 1);
  }
  for (games.pop_back(); !games.empty(); games.pop_back()) {
    ASSERT_EQ(player.open(player.app().link()), "");
    player.activate("redo");
    EXPECT_EQ(game_of(player), games.back());
  }
  EXPECT_FALSE(can(player, "redo"));
  EXPECT_EQ(count(player, "undone"), 0);
}

// Whatever a control uncovers or moves under the finger, the second half must not press it.
TEST_P(Records, ADoubleTapOrEnterPressesNothingNew) {
  Player source(link());
  Player player;
  std::set<std::string> tried;
  const auto try_each_kind = [&](int stage) {
    for (const Node& node : source.nodes()) {
      if (!node.is_control() || node.disabled || node.rect.empty()) continue;
      // The panel and the header do the same until the game ends.
      const bool is_on_stage = source.node("stage").rect.contains(node.rect.centre());
      const std::string kind = node.id.substr(0, node.id.find_first_of("0123456789-", 5));
      if (tried.insert(concat({kind, is_on_stage || is_over(source) ? stage : 0})).second && !HasFailure())
        expect_second_half_ignored(player, source.app().link(), node.id);
    }
  };
  try_each_kind(0);
  make_move(source, random_);
  try_each_kind(1);
  play_to_end(source, random_);
  try_each_kind(2);
  if (!can(source, "undo")) return;
  // The last move brings the most that is new.
  source.activate("undo");
  try_each_kind(3);
}

TEST_P(Records, EachHintCountsButClosingItDoesNotAndTheSameStartKeepsTheCount) {
  Player player(link());
  if (!player.find("hint")) GTEST_SKIP() << "this role has no hints";
  int shown = 0;
  for (player.activate("hint"); player.node("status").label.starts_with("Hint"); player.activate("hint"))
    ++shown;
  EXPECT_GE(shown, 2);
  EXPECT_EQ(count(player, "hinted"), shown);

  Link start = *Link::parse(game_of(player));
  player.activate("new-game");
  player.activate("setup/confirm");
  player.wait(2000);
  Link next = *Link::parse(game_of(player));
  for (Link* each : {&start, &next}) {
    for (const char* key : {"seed", "moves"}) each->erase(key);
  }
  // A designer draws the start, so it is the same task whatever the sheet.
  const bool is_same = start.text() == next.text() || player.find("triangle/corner-a");
  EXPECT_EQ(count(player, "hinted"), is_same ? shown : 0);
}

TEST_P(Records, APortalHearsEachMoveAndEachEndingOnce) {
  Player player(link("&embed=1"));
  EXPECT_EQ(player.take_events(), std::vector<std::string>());
  const std::string opened = player.field("moves");
  make_move(player, random_);
  std::string told = opened;
  int finished = 0;
  for (const std::string& event : player.take_events()) {
    finished += event == "finished" ? 1 : 0;
    if (event != "finished") told += (told.empty() ? "" : ".") + event.substr(5);
  }
  EXPECT_EQ(told, player.field("moves"));

  play_to_end(player, random_);
  EXPECT_EQ(finished + endings(player), 1);
  for (const bool reloads : {false, true}) {
    if (!can(player, "undo")) break;
    player.activate("undo");
    if (reloads) player.open(player.app().link());
    player.activate("redo");
    EXPECT_TRUE(is_over(player));
  }
  player.open(player.app().link());
  player.wait(3000);
  EXPECT_EQ(endings(player), 0);
}

TEST_P(Records, TheStateSaysWhichSideIsThePersons) {
  Player player(link());
  play_to_end(player, random_);
  const std::string state = player.app().state();
  const auto value = [&state](std::string_view key) {
    const size_t from = state.rfind(concat({"\"", key, "\":"})) + key.size() + 3;
    return state.substr(from, state.find_first_of(",}", from) - from);
  };
  const bool has_company = player.field("opponent") == "human" || count(player, "players") > 1;
  ASSERT_EQ(value("you") == "null", has_company || value("winner") == "null") << state;
  if (value("you") == "null") return;
  const std::string status = player.node("status").label;
  const bool is_praised = status.find("You win") != status.npos || status.find("Right") != status.npos;
  EXPECT_EQ(value("winner") == value("you"), is_praised) << state << status;
}

// Every game in which a move has been made must stay within reach, whatever a child does in between.
TEST_P(Records, StayWholeUnderReloadsBackTabsAndDoubleTaps) {
  auto tab = std::make_unique<Player>(link());
  Player second("", *tab);
  std::vector<std::string> history;
  const auto enter_play = [](Player& player) {
    if (player.find("home/" + GetParam().game)) player.activate("home/" + GetParam().game);
    for (const char* id : {"setup/close", "rules-sheet/close", "review/close"}) {
      if (player.find(id)) player.activate(id);
    }
    if (player.find("view/play")) player.activate("view/play");
    if (player.reports(R"("view":"path")")) player.activate("level/free");
  };
  const auto is_kept = [&](const std::string& game) {
    std::string all;
    for (const Stored& entry : tab->app().ui().host.device().list("")) all += entry.value + "\n";
    return std::ranges::any_of(split(all, '\n'),
                               [&](auto line) { return line.starts_with("#") && game_in(line) == game; });
  };

  std::string latest[2];
  for (int step = 0; step < 60 && !HasFailure(); ++step) {
    const int which = random_.chance(25) ? 1 : 0;
    Player& player = which == 1 ? second : *tab;
    const int action = random_.below(which == 1 ? 3 : 8);
    SCOPED_TRACE(concat({"step ", step, ", action ", action, ", ", player.app().link()}));
    const std::string before = game_of(player);
    if (action < 3) {
      enter_play(player);
      if (is_over(player)) {
        press_panel(player, "new-game");
        player.activate("setup/confirm");
      }
      // Playing on from the other tab's game is that game, and not a loss of it.
      if (game_of(player) == latest[1 - which]) latest[1 - which].clear();
      latest[which] = move(player);
      EXPECT_EQ(game_in(saved(player)), latest[which]);
      if (is_over(player)) latest[which].clear();
    } else if (action == 3) {
      tab = std::make_unique<Player>(tab->app().link(), second);
      EXPECT_EQ(game_of(*tab), before);
    } else if (action == 4 && !history.empty()) {
      EXPECT_EQ(tab->return_to(history.back()), "");
      history.pop_back();
    } else if (action == 5 && !player.find("pause")) {
      history.push_back(tab->app().link());
      const std::string id = random_.pick<std::string>({"home", "view/explore", "view/why"});
      // At home, `home` is the list of tiles.
      if (tab->find(id) && tab->app().link() != "#/") tab->double_tap(id);
    } else if (const char* id = action == 6 ? "new-game" : "rules"; action > 5 && tab->find(id)) {
      tab->double_tap(id);
      EXPECT_EQ(game_of(*tab), before);
    }
    for (const std::string& game : latest) EXPECT_TRUE(game.empty() || is_kept(game)) << game;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Records, testing::ValuesIn(every_play()),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace kavics::test
