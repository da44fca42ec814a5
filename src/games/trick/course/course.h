#pragma once

#include "course/kind.h"

namespace kavics::trick {

inline constexpr std::string_view kLevels[] = {
    "kind=order&cards=3&suits=one",
    "kind=order&cards=3&suits=mixed",
    "kind=name&method=1&wrap=no",
    "kind=name&method=1&wrap=yes",
    "kind=lay&method=1&wrap=no",
    "kind=lay&method=1&wrap=yes",
    "kind=order&cards=4&suits=one",
    "kind=name&method=2&wrap=no",
    "kind=lay&method=2&wrap=yes",
    "kind=code&deck=6&from=2..4C|2..4D|2..4H|2..4S",
    // 11
    "kind=show&you=audience",
    "kind=show&cards=2&bars=1",
    "kind=show&you=assistant&cards=2&bars=1",
    "kind=show&cards=2&rounds=6",
    "kind=show&bars=1",
    "kind=show&you=assistant&bars=1",
    "kind=show&rounds=3",
    "kind=show&clock=marked&wrap=no&bars=1",
    "kind=show&clock=marked&wrap=yes",
    "kind=show&you=assistant&clock=marked&bars=1",
    // 21
    "kind=show&clock=plain",
    "kind=show&suits=mixed&bars=1",
    "kind=show&you=assistant&clock=marked&suits=mixed",
    "kind=show&clock=plain&suits=mixed",
};

inline constexpr Chapter kChapters[] = {
    {"two", 1, {11, 12, 13, 14}},     {"three", 1, {15, 16, 1, 17}}, {"clock", 1, {18, 19, 20, 21}},
    {"magician", 1, {22, 2, 23, 24}}, {"pair", 2, {3, 4, 5, 6}},     {"codes", 2, {7, 8, 9, 10}},
};
inline constexpr uint8_t kDailyLevels[] = {17, 21, 24};

Kinds kinds();

}  // namespace kavics::trick
