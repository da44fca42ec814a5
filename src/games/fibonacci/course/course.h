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
    "kind=move&pile=4&cap=2|3",
    "kind=win&pile=6|7",
    "kind=win&pile=5&cap=2|5 kind=win&pile=8&cap=8",
    "kind=win&pile=8 kind=win&pile=8&cap=4",
    "kind=move&pile=9..11&known=8",
    "kind=win&pile=8|13&known=13",
    "kind=win&pile=14..16",
    "kind=move&pile=12|17&known=13",
    "kind=win&pile=19|20|25&known=21",
    "kind=win&pile=22..33",
    "kind=move&pile=60..100",
    "kind=move&pile=14..16&known=13",
    "kind=move&pile=22..24&known=21",
};

inline constexpr Chapter kChapters[] = {
    {"last", 1, {1, 11, 2, 12}},        {"after", 1, {3, 13, 14}}, {"hand", 1, {15, 22, 16, 5, 17}},
    {"blocks", 1, {18, 23, 19, 7, 20}}, {"row", 2, {4, 6, 8}},     {"further", 2, {21, 9, 10}},
};
inline constexpr uint8_t kDailyLevels[] = {17, 20};

std::unique_ptr<Task> pose_form(const Posing& posing);
Kinds kinds();

}  // namespace kavics::fibonacci
