#pragma once

#include "course/kind.h"

namespace kavics::coins {

inline constexpr std::string_view kLevels[] = {
    "kind=plan&n=2&maybe=01|10&most=1",
    "kind=holdout&n=3&rounds=5",
    "kind=plan&maybe=0101|1010&most=1",
    "kind=plan&maybe=0011|0110|1100|1001&most=2&track=1",
    "kind=possible&made=1..2",
    "kind=plan&maybe=0011-0101|0110-1010|1001-0101&most=3&track=1",
    "kind=plan&maybe=0001|0100|1011|1110&most=4&track=1",
    "kind=finish&made=1&most=6",
    "kind=plan&goal=heads&maybe=1111-0101|1010-1111&most=3",
    "kind=plan&n=8&maybe=00010001-00110011-01010101|10111011-01100110-10101010&most=7",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

std::unique_ptr<Task> pose_possible(const Posing& posing);
std::unique_ptr<Task> pose_hold_out(const Posing& posing);
Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::coins
