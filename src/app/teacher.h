#pragma once

#include "ui/ui.h"

namespace kavics {

// Answers the teacher's tools in JSON, which web/src/teacher/answers.ts describes. The open game is never
// touched. The questions are `games`, `levels` of a game, `share` and `judge` of a link, and those of
// app/lesson/answers.h and printed.h.
std::string answer_teacher(const Ui& ui, std::string_view question, std::string_view subject);

}  // namespace kavics
