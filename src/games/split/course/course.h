#pragma once

#include "course/kind.h"

namespace kavics::splitting {

inline constexpr std::string_view kLevels[] = {
    "kind=move&heaps=3|3-1|3-2",
    "kind=move&heaps=5|6",
    "kind=win&heaps=4|4-1|4-2",
    "kind=win&heaps=6..9&equal=yes",
    "kind=win&heaps=5-5|6-6|8-8",
    "kind=mark&upto=10..12",
    "kind=prove&heaps=7|10",
    "kind=value&heap=7..9",
    "kind=win&heaps=13|13-4|13-7|13-10",
    "kind=mark&last=loses&upto=9..12",
    "kind=move&heaps=4-3|4-3-1|4-3-2",
    "kind=win&heaps=4-4-4|4-4-3-3|3-3-3-3&known=4",
    "kind=move&heaps=5-4|5-4-1|5-4-4&known=4",
    "kind=win&heaps=7|7-4",
    "kind=win&heaps=3-3|5-5",
    "kind=move&heaps=5-4-1|5-3-2|6-5-1|6-4-2",
    "kind=move&heaps=7-5|8-6",
    "kind=move&heaps=8|9&known=7",
    "kind=win&heaps=10|10-1&known=7",
    "kind=win&heaps=11|12",
    "kind=move&heaps=9-8|11-9|12-5|11-6",
};

inline constexpr Chapter kChapters[] = {
    {"last", 1, {1, 11, 3, 12}}, {"four", 1, {13, 2, 14}}, {"twins", 1, {15, 16, 17, 5}},
    {"whole", 1, {18, 19, 20}},  {"cases", 2, {4, 6, 7}},  {"values", 2, {8, 21, 9, 10}},
};
inline constexpr uint8_t kDailyLevels[] = {5, 20};

std::unique_ptr<Task> pose_value(const Posing& posing);
Kinds kinds();

}  // namespace kavics::splitting
