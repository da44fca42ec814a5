#pragma once

#include "course/kind.h"

namespace kavics::fibonacci {

inline constexpr std::string_view kLevels[] = {
    "kind=move&pile=3&cap=3 kind=move&pile=5&cap=5",
    "kind=move&pile=4|6|7",
    "kind=win&pile=3|5",
    "kind=mark&upto=9..10",
    "kind=move&pile=10|11|15|16|18",
    "kind=form&pile=40..88",
    "kind=move&pile=12|20|32|33",
    "kind=prove&pile=5..8",
    "kind=win&pile=60..100",
    "kind=mark&times=1&upto=16..20",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

std::unique_ptr<Task> pose_form(const Posing& posing);
Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::fibonacci
