#pragma once

#include "duel/tasks/duel_task.h"

namespace kavics {

// The kinds of task that every duel has. Each takes the game's start and rule keys, as Play does.
std::unique_ptr<Task> make_move_task(const Posing& posing, OpenBoard open);
std::unique_ptr<Task> make_win_task(const Posing& posing, OpenBoard open);
std::unique_ptr<Task> make_mark_task(const Posing& posing, OpenBoard open);
std::unique_ptr<Task> make_prove_task(const Posing& posing, OpenBoard open);

// Each is given its usual pattern.
template <class SomeBoard>
struct DuelKinds {
  static constexpr Kind move(std::string_view usual) { return {"move", make<make_move_task>, usual}; }
  static constexpr Kind win(std::string_view usual) { return {"win", make<make_win_task>, usual}; }
  static constexpr Kind mark(std::string_view usual) { return {"mark", make<make_mark_task>, usual}; }
  static constexpr Kind prove(std::string_view usual) { return {"prove", make<make_prove_task>, usual}; }

 private:
  template <auto kMake>
  static std::unique_ptr<Task> make(const Posing& posing) {
    return kMake(posing, SomeBoard::open);
  }
};

}  // namespace kavics
