#pragma once

#include "ui/ui.h"

namespace kavics::lesson {

// What the teacher's pages ask about lessons. Each answers in JSON, which web/src/teacher/lesson/answers.ts
// describes.

// A lesson's items in words, with the links that edit it and that set it.
Result<std::string> describe(const Ui& ui, const Link& link);
// Whose work a lesson's link holds, and for each item the link or the sentence to mark.
Result<std::string> read_answers(const Link& link);
// Replays a task's actions. Nothing that a link claims is trusted, apart from its count of hints.
Result<std::string> mark(const Ui& ui, const Link& link);
// The items that a screen can become.
Result<std::string> offers(const Link& link);

}  // namespace kavics::lesson
