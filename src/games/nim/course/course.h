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
    "kind=move&heaps=1-2..4|2..4-1",
    "kind=move&heaps=1-1-2..4|2..4-1-1",
    "kind=win&heaps=1-1-1-5..7|5..7-1-1-1",
    "kind=win&heaps=2-2|3-3",
    "kind=move&heaps=3-2|4-3|3-4|4-5",
    "kind=move&heaps=2-2-3..6|4..6-3-3",
    "kind=move&heaps=2-2-3-5..6|4..6-2-3-3",
    "kind=win&heaps=2..4-5..7|5..7-2..4",
    "kind=win&heaps=1-2-3|3-2-1|2-1-3&known=7",
    "kind=move&heaps=1-4-6..7|2-4-7|3-4-6|1-5-6&known=7",
    "kind=win&heaps=3-4-5|1-3-5|2-3-5|2-4-5",
    "kind=move&heaps=3..7-5..9-8..12-10..15&odds=10",
};

inline constexpr Chapter kChapters[] = {
    {"last", 1, {1, 11, 12, 13}},  {"twins", 1, {14, 15, 3}}, {"match", 1, {2, 16, 17, 18}},
    {"three", 1, {19, 20, 4, 21}}, {"lists", 2, {5, 6, 10}},  {"balance", 2, {7, 8, 22, 9}},
};
inline constexpr uint8_t kDailyLevels[] = {18, 21};

std::unique_ptr<Task> pose_balance(const Posing& posing);
Kinds kinds();

}  // namespace kavics::nim
