#pragma once

#include "core/fields.h"

namespace kavics::lesson {

inline constexpr int kReadyLessons = 7;

// The items of a ready lesson, which counts from 1. Each is a link, or `note:` or `ask:` and the last part of
// the string lesson.<n>.<part>. After a space, a task has the pattern that numbers=own draws from.
// A question's model answer is teacher.lesson.<n>.<part>.
std::vector<std::string_view> ready_items(int lesson);

}  // namespace kavics::lesson
