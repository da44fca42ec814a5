#include "support/playing.h"

#include <stdexcept>

#include "app/games.h"

namespace kavics::test {
namespace {

// Longer than the computer's pause in any game that is played in turns.
constexpr double kPause = 1300;

void pause_race(Player& player) {
  if (player.find("pause")) player.activate("pause");
}

std::vector<std::string> controls_on_stage(Player& player) {
  const Rect stage = player.node("stage").rect;
  std::vector<std::string> ids;
  for (const Node& node : player.nodes()) {
    const bool is_on_stage = node.rect.centre().x < stage.right() && node.rect.y >= stage.y;
    if (node.is_control() && !node.disabled && node.role != Role::field && is_on_stage)
      ids.push_back(node.id);
  }
  return ids;
}

}  // namespace

std::vector<PlayCase> every_play() {
  std::vector<PlayCase> cases;
  for (const Game* game : all_games()) {
    const std::string id(game->id);
    // Laying out the usual 57 cards would take most of these tests' time.
    const std::string link = concat({"#/", id, "/play?seed=7", id == "dobble" ? "&symbols=4" : ""});
    cases.push_back({id, id, link});
    for (const Key* key : game->views[0].keys) {
      const bool is_seat = key->name == "you" || key->name == "players";
      for (const std::string_view word : is_seat ? key->offers.subspan(1) : Words()) {
        cases.push_back(
            {concat({id, "_", key->name, "_", word}), id, concat({link, "&", key->name, "=", word})});
      }
      if (key->name == "opponent" && key->offers.back() == "human")
        cases.push_back({id + "_human", id, link + "&opponent=human"});
    }
  }
  return cases;
}

bool is_over(Player& player) { return player.reports(R"("over":true)"); }

bool make_move(Player& player, Random& random) {
  if (player.find("resume")) player.activate("resume");
  const auto progress = [&player] {
    return player.field("moves") + player.field("secret") + player.field("handed");
  };
  for (int taps = 0; taps < 200; ++taps) {
    if (is_over(player)) return false;
    // Of a race's symbols only one is right.
    std::vector<std::string> moves = player.legal_moves();
    random.shuffle(moves);
    for (const std::string& move : moves) {
      if (player.play(move).empty()) return true;
    }
    const std::string before = progress();
    const std::vector<std::string> ids = controls_on_stage(player);
    // A board can have controls while the computer thinks.
    if (ids.empty() || player.find("pause") || taps % 20 == 19) {
      player.wait(kPause);
      continue;
    }
    player.activate(random.pick(ids));
    if (progress() == before) continue;
    player.wait(kPause);
    return true;
  }
  throw std::runtime_error("no move could be made at " + player.app().link());
}

void play_to_end(Player& player, Random& random) {
  for (int moves = 0; make_move(player, random); ++moves) {
    if (player.find("ready")) player.activate("ready");
    if (moves > 3 && player.find("give-up")) player.activate("give-up");
  }
}

std::string game_in(std::string_view link) {
  Link game = *Link::parse(link);
  for (const char* key : {"lang", "embed", "hints", "hinted", "read", "undone", "paused", "replay"})
    game.erase(key);
  return game.text();
}

std::string game_of(Player& player) { return game_in(player.app().link()); }

void press_panel(Player& player, std::string_view id) {
  pause_race(player);
  player.activate(id);
}

// Bringing a game back puts the open one first in the list, so the last is always one that has not been seen.
bool brings_back(Player& player, const std::string& game) {
  for (int tries = 0; tries < 25; ++tries) {
    press_panel(player, "new-game");
    std::vector<std::string> ids;
    for (const Node& node : player.nodes()) {
      if (node.id.starts_with("setup/earlier/")) ids.push_back(node.id);
    }
    if (ids.empty()) break;
    // A finished game stays last, so every other try takes the one before it.
    player.activate(ids[std::max(count_of(ids) - 1 - tries % 2, 0)]);
    if (game_of(player) == game) return true;
  }
  return false;
}

}  // namespace kavics::test
