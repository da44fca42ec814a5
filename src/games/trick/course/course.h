#pragma once

#include "course/kind.h"

namespace kavics::trick {

inline constexpr std::string_view kLevels[] = {
    "kind=order&cards=3&suits=one", "kind=order&cards=3&suits=mixed",
    "kind=name&method=1&wrap=no",   "kind=name&method=1&wrap=yes",
    "kind=lay&method=1&wrap=no",    "kind=lay&method=1&wrap=yes",
    "kind=order&cards=4&suits=one", "kind=name&method=2&wrap=no",
    "kind=lay&method=2&wrap=yes",   "kind=code&deck=6&from=2..4C|2..4D|2..4H|2..4S",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::trick
