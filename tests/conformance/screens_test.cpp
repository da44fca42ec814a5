// What every view of every game must do, in every language. A new game is covered by being in the list.
#include <gtest/gtest.h>

#include <set>

#include "app/games.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

struct Case {
  std::string name;
  std::string link;
};

std::vector<Case> every_screen(std::span<const std::string_view> languages) {
  std::vector<Case> cases;
  for (const std::string_view language : languages) {
    cases.push_back({concat({"home_", language}), concat({"#/?lang=", language})});
    for (const Game* game : all_games()) {
      for (const View& view : game->views) {
        cases.push_back({concat({game->id, "_", view.name, "_", language}),
                         concat({"#/", game->id, "/", view.name, "?seed=7&lang=", language})});
      }
    }
  }
  return cases;
}

void expect_sound_screen(Player& player) {
  player.draw();
  EXPECT_EQ(faults_of(player.app().ui()), Faults()) << player.app().link();
}

// Stays on the screen, and favours what it has not tried, so that a board does not drown out the buttons.
void act_at_random(Player& player, Random& random, std::set<std::string>& tried) {
  std::vector<Node> controls;
  std::vector<Node> untried;
  std::vector<Node> surfaces;
  const auto kind_of = [](const Node& node) {
    return node.id.substr(0, node.id.find_first_of("0123456789"));
  };
  for (const Node& node : player.nodes()) {
    const bool leaves = node.id.starts_with("home") || node.id.starts_with("view") || node.id == "language" ||
                        node.id == "explore/why" || node.id == "questions";
    if (node.draggable) surfaces.push_back(node);
    if (!node.is_control() || node.disabled || leaves) continue;
    controls.push_back(node);
    if (!tried.contains(kind_of(node))) untried.push_back(node);
  }
  if (!surfaces.empty() && random.chance(10)) {
    const Rect rect = random.pick(surfaces).rect;
    const Point from{random.fraction(), random.fraction()};
    player.drag(rect.at(from.x, from.y), rect.at(from.y * 3 - 1, from.x * 3 - 1));
  } else if (!controls.empty()) {
    const Node chosen = random.pick(!untried.empty() && random.chance(60) ? untried : controls);
    tried.insert(kind_of(chosen));
    if (chosen.role == Role::field) {
      player.type(chosen.id,
                  random.pick<std::string>({"", "0", "7", "64", "4,5", "x", "99999999999999999999"}));
    } else {
      player.activate(chosen.id);
    }
  }
  if (controls.empty() || random.chance(40)) player.wait(900);
}

// A table of values or a whole deck is minutes of work under the sanitisers. Only a game must wait for its
// own.
void open_for_random_use(Player& player, const std::string& link) {
  const std::string view = Link::parse(link)->view;
  if (view == "explore" || view == "why" || view == "make") player.lose_patience();
  ASSERT_EQ(player.open(link), "");
}

class Screens : public testing::TestWithParam<Case> {};

TEST_P(Screens, StaySoundUnderRandomUseAtEverySize) {
  Random random(2024);
  std::set<std::string> tried;
  const Link link = *Link::parse(GetParam().link);
  for (const Point size : sizes_for(*link.find("lang"), count_of(link.game) + count_of(link.view))) {
    SCOPED_TRACE(testing::Message() << size.x << "x" << size.y);
    Player player("", size);
    open_for_random_use(player, GetParam().link);
    for (int step = 0; step < 40 && !HasFailure(); ++step) {
      expect_sound_screen(player);
      act_at_random(player, random, tried);
    }
  }
}

TEST_P(Screens, ABrokenValueIsRefusedByNameAndChangesNothing) {
  Player player(GetParam().link);
  const std::string state = player.app().state();
  const Link good = *Link::parse(player.app().link());
  for (const auto& [key, value] : good.fields) {
    Link broken = good;
    broken.set(key, "q!z");
    const std::string refusal = player.open(broken.text());
    EXPECT_NE(refusal.find("q!z"), std::string::npos) << key << ": " << refusal;
    EXPECT_EQ(player.node("alert").label, refusal);
    EXPECT_EQ(player.app().state(), state);
    expect_sound_screen(player);
  }
}

TEST_P(Screens, SurviveAnySize) {
  Player player(GetParam().link);
  EXPECT_EQ(faults_at_sizes(player, kOddSizes), Faults());
}

INSTANTIATE_TEST_SUITE_P(Every, Screens, testing::ValuesIn(every_screen(kLanguages)),
                         [](const auto& each) { return each.param.name; });

class ScreenLinks : public Screens {};

TEST_P(ScreenLinks, SaveOpenSaveGivesTheSameLink) {
  Random random(99);
  std::set<std::string> tried;
  std::set<std::string> links;
  Player player;
  open_for_random_use(player, GetParam().link);
  for (int step = 0; step < 40; ++step) {
    links.insert(player.app().link());
    act_at_random(player, random, tried);
  }
  for (const std::string& link : links) {
    ASSERT_EQ(player.open(link), "") << link;
    // Opening may add the computer's reply, and nothing else.
    const std::string settled = player.app().link();
    const Link before = *Link::parse(link);
    for (const auto& [key, value] : before.fields) {
      if (key == "moves") {
        EXPECT_TRUE(player.field(key).starts_with(value)) << link << " became " << settled;
      } else if (before.find("moves") ? *before.find("moves") == player.field("moves")
                                      : player.field("moves").empty()) {
        EXPECT_EQ(player.field(key), value) << link << " became " << settled;
      }
    }
    ASSERT_EQ(player.open(settled), "");
    EXPECT_EQ(player.app().link(), settled);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, ScreenLinks, testing::ValuesIn(every_screen(std::span(kLanguages).last(1))),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace kavics::test
