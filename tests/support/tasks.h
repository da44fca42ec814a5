#pragma once

#include "course/task.h"
#include "support/player.h"

namespace kavics::test {

// A task as its link opens it, outside any app.
class Posed {
 public:
  // Throws if the link is refused.
  explicit Posed(std::string_view link);

  const Task& task() const;
  Round& round() const { return screen_.record()->round(); }
  // What an action is marked as: "step", "wrong", "right" or "refused".
  std::string take(std::string_view action);

 private:
  Host host_;
  Screen screen_;
};

// The mark of one action on the task as the link opens it.
inline std::string mark_of(std::string_view link, std::string_view action) {
  return Posed(link).take(action);
}

// Every kind of task and every level of every game, as a name for the test and a link without a seed.
struct TaskCase {
  std::string name;
  std::string game;
  std::string link;
};
// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
inline void PrintTo(const TaskCase& each, std::ostream* out) {
  *out << each.link;
}  // NOLINT: GoogleTest's name
std::vector<TaskCase> every_kind();
std::vector<TaskCase> every_level();

// Plays the solution of the open task through the page API.
void solve(Player& player);
// Activates a control of the stage, or one of the task's own buttons but never a hint.
void tap_task_at_random(Player& player, Random& random);

}  // namespace kavics::test
