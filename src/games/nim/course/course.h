#pragma once

#include "course/kind.h"

namespace kavics::nim {

inline constexpr std::string_view kLevels[] = {
    "kind=move&heaps=2..4",
    "kind=move&heaps=1..3-4..6",
    "kind=win&heaps=3-3|4-4|5-5",
    "kind=move&heaps=1-2-4..7|1-3-4..7|2-3-4..7",
    "kind=win&take=1.2.3&heaps=9..13",
    "kind=mark&take=1.3.4&heaps=1&upto=14..17",
    "kind=prove&heaps=1-2-3|3-2-1|2-3-1",
    "kind=balance&heaps=5..7-9..14",
    "kind=win&heaps=3..7-9..15-12..19",
    "kind=mark&take=1.2.3&last=loses&heaps=1&upto=13..16",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

std::unique_ptr<Task> pose_balance(const Posing& posing);
Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::nim
