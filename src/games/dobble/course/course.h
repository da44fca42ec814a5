#pragma once

#include "course/kind.h"

namespace kavics::dobble {

inline constexpr std::string_view kLevels[] = {
    "kind=match&symbols=3",
    "kind=break&symbols=3&cards=5",
    "kind=missing&symbols=3&lost=1",
    "kind=finish&symbols=3&given=3",
    "kind=most&symbols=4|5",
    "kind=finish&symbols=4&given=10",
    "kind=cross&symbols=6&parallel=0",
    "kind=cross&symbols=6&parallel=1",
    "kind=missing&symbols=6&lost=2",
    // 10
    "kind=match&symbols=4",
    "kind=match&symbols=6",
    "kind=match&symbols=3&rival=1",
    "kind=match&symbols=4&rival=1",
    "kind=match&symbols=6&rival=1",
    "kind=odd&cards=3&example=1",
    "kind=odd&cards=4",
    "kind=odd&cards=3&shares=two&example=1",
    "kind=odd&cards=4&shares=either&rounds=4",
    "kind=fill&cards=2&choices=3&matched=no",
    // 20
    "kind=fill&cards=2&choices=3&matched=yes",
    "kind=fill&cards=2&choices=3&rounds=4",
    "kind=fill&cards=3&choices=3",
    "kind=fill&cards=4",
    "kind=fill&cards=5",
    "kind=fill&cards=3&holes=2&rounds=2",
    "kind=fill&cards=4&holes=3&rounds=2",
    "kind=fill&cards=7&holes=3&rounds=2",
    "kind=fill&cards=4&holes=9",
    "kind=fill&cards=7&holes=9",
    // 30
    "kind=fill&cards=7&holes=18",
    "kind=odd&symbols=4&cards=7&shares=either",
    "kind=break&symbols=4&cards=6",
    "kind=fill&symbols=4&cards=5",
    "kind=missing&symbols=4&lost=1",
    "kind=finish&symbols=3&given=1",
    "kind=cross&symbols=8&parallel=1",
};

inline constexpr Chapter kChapters[] = {
    {"match", 1, {1, 10, 11}},  {"race", 1, {12, 13, 14}},    {"odd", 1, {15, 16, 17, 18}},
    {"one", 1, {19, 20, 21}},   {"hole", 1, {22, 23, 24}},    {"card", 1, {25, 26, 27}},
    {"seven", 1, {28, 29, 30}}, {"misprint", 2, {2, 31, 32}}, {"lost", 2, {3, 33, 34, 9}},
    {"plan", 2, {4, 35, 5, 6}}, {"lines", 2, {7, 8, 36}},
};
inline constexpr uint8_t kDailyLevels[] = {18, 27, 30};

Kinds kinds();

}  // namespace kavics::dobble
