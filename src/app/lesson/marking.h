#pragma once

#include "app/lesson/plan.h"

namespace kavics::lesson {

// A task's link with one attempt in it.
Link link_with(const Item& item, const Attempt& attempt, int hints);
// One for each attempt at a task, in their order, or else the task as it is dealt to that name.
std::vector<Link> links_of(const Plan& plan, int number, const Answer& answer, std::string_view name);

// A task that is not can be reported and handed in without its game.
inline bool is_touched(const Answer& answer) { return !answer.attempts.empty() || answer.hints > 0; }

// How a task stands after all the attempts at it. The pupil's score and the teacher's grid both come from
// this.
struct Standing {
  // Earned: never for an answer that was given away.
  bool is_solved = false;
  bool is_revealed = false;
  int tries = 0;
  int actions = 0;
  // The attempt to show and to go on with, and its task unanswered.
  int best = 0;
  Link task;
  // The attempts that do not fit their task, and why the first does not.
  std::vector<int> refused;
  Problem problem;
};
// Plays the actions again. Nothing that a link claims is trusted, apart from the help that it admits to.
Standing standing_of(const std::vector<Link>& attempts);
Json standing_json(const Standing& standing, int hints);

}  // namespace kavics::lesson
