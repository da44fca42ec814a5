#pragma once

#include "course/kind.h"

namespace kavics::splitting {

inline constexpr std::string_view kLevels[] = {
    "kind=move&heaps=3|3-1|3-2",       "kind=move&heaps=5|6",        "kind=win&heaps=4|4-1|4-2",
    "kind=win&heaps=6..9&equal=yes",   "kind=win&heaps=5-5|6-6|8-8", "kind=mark&upto=10..12",
    "kind=prove&heaps=7|10",           "kind=value&heap=7..9",       "kind=win&heaps=13|13-4|13-7|13-10",
    "kind=mark&last=loses&upto=9..12",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

std::unique_ptr<Task> pose_value(const Posing& posing);
Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::splitting
