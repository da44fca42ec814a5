#pragma once

#include "ui/ui.h"

namespace kavics::lesson {

// What a printed lesson needs, in JSON that web/src/teacher/lesson/answers.ts describes.

// A task's or a game's words for a pencil. On paper a string paper.<key> takes the place of <key>, and a rule
// that reads "-" there is left out.
Result<std::string> printed(const Ui& ui, const Link& link);
// A game's levels as a lesson, under the rule that the link has.
Result<std::string> worksheet(const Link& link);

}  // namespace kavics::lesson
