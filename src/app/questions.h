#pragma once

#include "ui/activity.h"

namespace kavics {

// The page of what nobody knows yet, at #/questions.
std::unique_ptr<Activity> open_questions(const Start& start);

}  // namespace kavics
