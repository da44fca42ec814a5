#pragma once

#include "course/kind.h"

namespace kavics::race {

inline constexpr std::string_view kLevels[] = {
    "kind=move&target=7..9&said=3 kind=move&target=10..12&said=4",
    "kind=move&target=13..18&said=2 kind=move&target=16..24&said=3",
    "kind=rung&target=25..60",
    "kind=win&target=7..12",
    "kind=mark&target=31..45",
    "kind=win&target=40..100",
    "kind=win&target=22..48&form=pebbles",
    "kind=prove&target=7..10",
    "kind=win&target=2000..9999",
    "kind=mark&times=2|4&target=30..45",
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9, 10}},
};

std::unique_ptr<Task> pose_rung(const Posing& posing);
Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::race
