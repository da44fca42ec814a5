#pragma once

#include "ui/activity.h"

namespace kavics {

// A key under `teacher.` and its values, as JSON. The page puts it into words, so the engine needs none of
// the teacher's strings.
std::string sentence(std::string_view key, Arguments arguments = {});

// What a teacher is told about one game.
struct Verdict {
  std::string outcome;
  // The first moves, which came with the teacher's link, and are not to be judged.
  int given = 0;
  std::vector<std::string> notes;
  // In words, where the keys of its link do not say it.
  std::string start;
  // JSON, or nothing.
  std::string printout;

  void note(std::string_view key, Arguments arguments = {});
};

}  // namespace kavics
