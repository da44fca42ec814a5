#pragma once

#include "course/kind.h"

namespace kavics::triangle {

inline constexpr std::string_view kLevels[] = {
    "kind=fold&sort=twins&sheets=2",
    "kind=fold&sort=plain",
    "kind=keep&share=0.55&sides=5-5-6..8|7-7-8..11",
    "kind=fold&sort=tricky",
    "kind=balance&sides=9-x-16|8-x-18|16-x-25|12-x-27|18-x-32",
    "kind=keep&share=0.6&sides=5..6-7..8-9..10",
    "kind=balance&sides=16-20-x|18-24-x|20-30-x|25-35-x|27-36-x",
    "kind=stretch&a=20..50",
    "kind=keep&share=0.615&sides=4-6-9|8-12-18|10-15-23|12-18-27",
    // From 10: fold it in half.
    "kind=fold&sort=twins&sheets=1&bare=1&aid=2",
    "kind=fold&sort=twins&sheets=2&bare=1&aid=1",
    "kind=fold&sort=twins&sheets=3&bare=1",
    // From 13: as small as it goes.
    "kind=fold&sort=plain&sheets=1&bare=1&aid=2",
    "kind=fold&sort=plain&sheets=2&bare=1&aid=1",
    "kind=fold&sort=plain&sheets=4&bare=1",
    // From 16: pull a corner.
    "kind=pull&want=least&folds=c&rise=10..13&left=16..19&right=34..36",
    ("kind=pull&want=least&folds=a&rise=14..16&left=20&right=40 "
     "kind=pull&want=least&folds=b&rise=14..16&left=16&right=36"),
    ("kind=pull&want=least&folds=a&rise=13..20&left=18&right=42&live=0 "
     "kind=pull&want=least&folds=b&rise=13..20&left=14&right=38&live=0"),
    // From 19: Pebble folds.
    "kind=pull&folds=c&rise=10..12&left=21&right=31 kind=pull&folds=c&rise=10..12&left=25&right=35",
    "kind=pull&folds=bc&rise=7..9&left=16&right=28 kind=pull&folds=ac&rise=7..9&left=28&right=40",
    "kind=pull&rise=5..6&left=16&right=28 kind=pull&rise=5..6&left=28&right=40",
    "kind=pull&rise=12..14&left=0&right=28 kind=pull&rise=12..14&left=28&right=56",
    // From 23: any corner.
    "kind=keep&bare=1&share=0.53&sides=5-5-6..7",
    "kind=keep&bare=1&share=0.56&sides=5-5-6..8",
    "kind=keep&bare=1&share=0.58&sides=7-7-9..11",
    "kind=keep&bare=1&share=0.6&sides=7-7-10..12",
};

inline constexpr Chapter kChapters[] = {
    {"half", 1, {10, 11, 12}},    {"small", 1, {13, 14, 15}},    {"pull", 1, {16, 17, 18}},
    {"tie", 1, {19, 20, 21, 22}}, {"beat", 1, {23, 24, 25, 26}}, {"ratios", 2, {1, 2, 4}},
    {"design", 2, {3, 5, 6}},     {"golden", 2, {7, 8, 9}},
};
inline constexpr uint8_t kDailyLevels[] = {15, 22, 26};

Kinds kinds();

}  // namespace kavics::triangle
