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
    "kind=win&target=4..6",
    "kind=move&target=14..18&said=6",
    "kind=win&target=34..39&said=13",
    "kind=move&target=19..24&said=3&known=12",
    "kind=move&target=25..36&said=5",
    "kind=win&target=25..36&said=4",
    "kind=win&target=7..9&said=2&known=6 kind=win&target=10..12&said=3&known=9",
    "kind=win&target=10..21",
    "kind=move&target=40..54&said=2&known=39",
    "kind=win&target=22..39&known=21",
    "kind=move&target=49..63&said=3",
    "kind=win&target=40..63",
};

inline constexpr Chapter kChapters[] = {
    {"reach", 1, {1, 12, 11, 13}},  {"rung", 1, {14, 2, 15, 16}}, {"after", 1, {17, 4, 18}},
    {"climb", 1, {19, 20, 21, 22}}, {"ladder", 2, {3, 5, 6}},     {"further", 2, {7, 8, 9, 10}},
};
inline constexpr uint8_t kDailyLevels[] = {16, 22};

std::unique_ptr<Task> pose_rung(const Posing& posing);
Kinds kinds();

}  // namespace kavics::race
