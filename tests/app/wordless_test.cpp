// What the levels draw for a player who cannot read.
#include <gtest/gtest.h>

#include <sstream>

#include "app/games.h"
#include "play/path.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

constexpr Point kPhoneAndTablet[] = {{390, 844}, {1024, 768}};

std::string link_to_level(std::string_view game, int level, int seed = 1) {
  return concat({"#/", game, "/path?level=", level, "&seed=", seed});
}

std::vector<std::string> next_sketch(Player& player) {
  std::vector<std::string> sketch;
  player.app().ui().paint.sketch_into(&sketch);
  player.draw();
  player.app().ui().paint.sketch_into(nullptr);
  return sketch;
}

// For each shape of that kind in the next frame, its colour and then its measures.
std::vector<std::vector<double>> shapes_drawn(Player& player, std::string_view kind) {
  const std::string head = concat({"[\"", kind, "\",\"\""});
  std::vector<std::vector<double>> shapes;
  for (const std::string& shape : next_sketch(player)) {
    if (!shape.starts_with(head)) continue;
    std::istringstream in(shape.substr(head.size()));
    shapes.emplace_back();
    char comma = 0;
    for (double number = 0; in >> comma >> number;) shapes.back().push_back(number);
  }
  return shapes;
}

TEST(Wordless, TheMedalNeverCoversTheStage) {
  constexpr double kMedalDisc = 62;
  for (const Game* game : all_games()) {
    for (const Point size : kPhoneAndTablet) {
      SCOPED_TRACE(concat({game->id, " at ", static_cast<int>(size.x)}));
      Player player("", size, false);
      for (const int level : game->chapters[0].levels()) {
        ASSERT_EQ(player.open(link_to_level(game->id, level)), "");
        solve(player);
      }
      for (int frame = 0; frame < 50 && !player.find("medal"); ++frame) player.draw(200);
      player.draw(1500);
      const Rect plate = player.node("medal").rect;
      EXPECT_GE(plate.shorter(), 100);
      EXPECT_TRUE(plate.clipped(player.node("stage").rect).empty());
      EXPECT_TRUE(std::ranges::any_of(shapes_drawn(player, "disc"), [&](const std::vector<double>& disc) {
        return disc[3] == kMedalDisc &&
               plate.contains({static_cast<float>(disc[1]), static_cast<float>(disc[2])});
      }));
      EXPECT_EQ(faults_of(player.app().ui()), Faults());
    }
  }
}

TEST(Wordless, ACrossedCardOfDobbleHasNoThreadInTheColourOfARightAnswer) {
  const std::string link = "#/dobble/task?kind=odd&cards=3&example=1&seed=1";
  Player player(link);
  const auto threads = [&player] {
    const Colour teal = kBrightPlayers[0];
    std::vector<std::string> sample;
    Painter& paint = player.app().ui().paint;
    paint.begin({100, 100}, 1, true);
    paint.sketch_into(&sample);
    paint.disc({}, 1, teal);
    paint.sketch_into(nullptr);
    paint.end();
    const double packed = std::stod(sample[0].substr(sample[0].rfind("\",") + 2));
    return std::ranges::count_if(shapes_drawn(player, "polyline"), [packed](const std::vector<double>& line) {
      return line[0] == packed && line[1] == 5;
    });
  };
  EXPECT_EQ(threads(), 1);
  ASSERT_EQ(player.play(Posed(link).task().solution()[0] == "2" ? "3" : "2"), "");
  EXPECT_EQ(threads(), 0);
}

TEST(Wordless, ALostTryAtTheCoinsShowsTheDueFlipOnlyIfTheLadderDid) {
  for (const Point size : kPhoneAndTablet) {
    for (const int found : {0, 1, 2}) {
      // The side pair leaves the diagonal, which is then missed.
      Player player(concat({"#/coins/task?kind=flip&maybe=0011&most=2&moves=0011.0001&found=", found}), size);
      player.wait(3000);
      ASSERT_EQ(player.find("coins/due") != nullptr, found > 0);
      EXPECT_EQ(faults_of(player.app().ui()), Faults());
      if (found == 0) continue;
      const std::string due = player.node("coins/due").label;
      const std::string corners = due.substr(due.find(':'));
      EXPECT_TRUE(player.node("coins/found").label.ends_with(corners)) << due;
      player.tap("task/again");
      EXPECT_EQ(player.find("coins/due"), nullptr);
    }
  }
  Player undiscovered("#/coins/task?kind=flip&maybe=0011&most=2&moves=0101.0101&found=1");
  undiscovered.wait(3000);
  EXPECT_NE(undiscovered.find("task/again"), nullptr);
  EXPECT_EQ(undiscovered.find("coins/due"), nullptr);
}

TEST(Wordless, TheRaceShowsAProductOnlyIfItIsOnTheTrack) {
  for (const int target : {8, 9}) {
    Player player(concat({"#/race/task?kind=move&said=3&target=", target}));
    EXPECT_EQ(join(next_sketch(player), "").find("3 × 3 = 9") != std::string::npos, target == 9);
  }
}

bool has_example(const std::string& link) {
  Player player(link);
  player.wait(1000);
  return player.find("example") != nullptr;
}

TEST(Wordless, AnExampleIsNotTakenFromTheNextLevel) {
  // Only the next level could lend this one a board.
  EXPECT_FALSE(has_example(link_to_level("race", 11)));
  for (int seed = 1; seed <= 4; ++seed) {
    for (const auto& [game, level] : {std::pair{"queen", 24}, {"triangle", 16}, {"triangle", 23}})
      EXPECT_TRUE(has_example(link_to_level(game, level, seed))) << game << level;
    for (const Game* game : all_games())
      EXPECT_TRUE(has_example(link_to_level(game->id, order_of_play(*game)[0], seed))) << game->id;
  }
}

TEST(Wordless, ToCopyTheHandWinsTheTrianglesFirstLevel) {
  for (int seed = 1; seed <= 12; ++seed) {
    Player player(link_to_level("triangle", 10, seed));
    player.wait(1000);
    const Rect card = player.node("example").rect;
    // The hand's ring is on one of the three folded sheets.
    const std::vector<double> ring = shapes_drawn(player, "ring").back();
    ASSERT_EQ(ring[3], kGap);
    const int place = static_cast<int>((ring[1] - card.x) / card.w * 3);
    EXPECT_EQ(mark_of(player.app().link(), std::string_view("abc").substr(place, 1)), "right") << seed;
  }
}

TEST(Wordless, TheTricksCardsAreAFingerWideBesideAClock) {
  for (const int level : {20, 23}) {
    Player player(link_to_level("trick", level), kPhoneAndTablet[0]);
    int cards = 0;
    for (const Node& node : player.nodes()) {
      if (node.parent != "trick/hand") continue;
      ++cards;
      // A target is never under a finger's width, but its card may be.
      EXPECT_GT(node.rect.w, kTouchSize + 2) << level;
    }
    EXPECT_EQ(cards, 3);
  }
}

TEST(Wordless, ARefusalKeepsClearOfItsBoxsRightEdge) {
  for (const Point size : kPhoneAndTablet) {
    Player player("#/queen/play?from=7-7&opponent=human", size);
    const Point beside = player.node("queen/5-5").rect.at(-0.5f, 0.5f);
    player.drag(beside, beside);
    const Rect words = player.node("status/alert").rect;
    EXPECT_TRUE(std::ranges::any_of(shapes_drawn(player, "fill"), [&](const std::vector<double>& box) {
      const double right = box[1] + box[3];
      return std::abs(box[2] - words.y) < kSmallGap && right >= words.right() + 12 && right <= size.x;
    }));
  }
}

}  // namespace
}  // namespace kavics::test
