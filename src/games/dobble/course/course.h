#pragma once

#include "course/kind.h"

namespace kavics::dobble {

inline constexpr std::string_view kLevels[] = {
    "kind=match&symbols=3",
    "kind=break&symbols=3&cards=5",
    "kind=missing&symbols=3&lost=1",
    "kind=finish&symbols=3&given=3",
    "kind=most&symbols=4|5",
    "kind=finish&symbols=4&given=10",
    "kind=cross&symbols=6&parallel=0",
    "kind=cross&symbols=6&parallel=1",
    "kind=missing&symbols=6&lost=2",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9}},
};

Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::dobble
