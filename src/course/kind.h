#pragma once

#include "course/task.h"

namespace kavics {

// A pattern is the keys of a task's link, with choices left to the seed:
//
//   a..b   any number from a to b, anywhere in a value:  from=58..64-86..95
//   x|y    either value:                                 heaps=7|10
//   x y    either set of keys:                           pile=3&cap=3 pile=5&cap=5
//
// Numbers that make no task are drawn again. A hand-in is marked from its seed, so once a pattern is released
// neither it nor the way of drawing may change. tests/fixtures/tasks-<game>.txt pins them.

template <class SomeTask>
std::unique_ptr<Task> make_task(const Posing& posing) {
  return std::make_unique<SomeTask>(posing);
}

// Makes each choice of a pattern, and sets its keys in the link.
void draw_keys(std::string_view pattern, Random& random, Link& link);

// These return null, and leave the reason in `fields`, if there is no such task.

// The task that a link names, unanswered. Without `kind` it is of the first.
std::unique_ptr<Task> pose_task(Kinds kinds, Fields& fields, uint32_t seed);
// The same with the seed that the link has.
std::unique_ptr<Task> pose_link(Kinds kinds, const Link& link, Problem* problem = nullptr);
// The task of a pattern that names its kind. Of the link only the game counts.
std::unique_ptr<Task> draw_task(Kinds kinds, std::string_view pattern, Fields& fields, uint32_t seed);

}  // namespace kavics
