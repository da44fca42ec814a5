#include "support/tasks.h"

#include <stdexcept>

#include "app/games.h"
#include "course/task.h"

namespace kavics::test {

Posed::Posed(std::string_view link) {
  Result<Screen> opened = Screen::open(*Link::parse(link), host_);
  if (!opened) throw std::runtime_error(concat({link, " is refused with ", opened.problem().key()}));
  screen_ = std::move(*opened);
}

const Task& Posed::task() const { return *screen_.record()->round().task(); }

std::string Posed::take(std::string_view action) {
  const int tries = task().tries();
  if (screen_.activity->play(action)) return "refused";
  screen_.activity->settle();
  return task().is_solved() ? "right" : task().tries() > tries ? "wrong" : "step";
}

std::vector<TaskCase> every_kind() {
  std::vector<TaskCase> cases;
  for (const Game* game : all_games()) {
    const std::string id(game->id);
    Host host;
    const Result<Screen> refused = Screen::open({id, "task", {{"kind", "?"}}}, host);
    const std::string* allowed = refused.problem().argument("allowed");
    for (const std::string_view kind : split(allowed ? std::string_view(*allowed) : "", ','))
      cases.push_back(
          {concat({id, "_", trimmed(kind)}), id, concat({"#/", id, "/task?kind=", trimmed(kind)})});
  }
  return cases;
}

std::vector<TaskCase> every_level() {
  std::vector<TaskCase> cases;
  for (const Game* game : all_games()) {
    const std::string id(game->id);
    for (int level = 1; level <= count_of(game->levels); ++level)
      cases.push_back({concat({id, "_level_", level}), id, concat({"#/", id, "/path?level=", level})});
  }
  return cases;
}

void solve(Player& player) {
  for (const std::string& action : Posed(player.app().link()).task().solution()) {
    if (const std::string refusal = player.play(action); !refusal.empty()) throw std::runtime_error(refusal);
  }
}

void tap_task_at_random(Player& player, Random& random) {
  constexpr std::string_view kOthers[] = {
      "home",  "menu",   "map",       "view",     "share",     "hand-in",    "language", "level",     "hint",
      "rules", "review", "task/next", "task/new", "task/twin", "task/print", "alert",    "bring-back"};
  std::vector<std::string> ids;
  for (const Node& node : player.nodes()) {
    const bool is_other =
        std::ranges::any_of(kOthers, [&](std::string_view start) { return node.id.starts_with(start); });
    if (node.is_control() && !node.disabled && node.role != Role::field && !is_other) ids.push_back(node.id);
  }
  if (!ids.empty()) player.activate(random.pick(ids));
  player.wait(1300);
}

}  // namespace kavics::test
