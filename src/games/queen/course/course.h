#pragma once

#include "course/kind.h"

namespace kavics::queen {

inline constexpr std::string_view kLevels[] = {
    "kind=move&from=2-0|0-2|2-2",
    "kind=move&from=1-3..5|3..5-1|2-3..5|3..5-2|3-4|4-3",
    "kind=win&from=1-2|2-1",
    "kind=mark&upto=5..6",
    "kind=win&from=6..9-5|5-6..9|8..9-7|7-8..9",
    "kind=pair&n=4..7",
    "kind=prove&from=3-5|5-3",
    "kind=pair&n=20..36&known=8",
    "kind=move&from=58..64-86..95|86..95-58..64",
    "kind=mark&piece=rook|king&upto=5..6",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

std::unique_ptr<Task> pose_pair(const Posing& posing);
Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::queen
