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
};

inline constexpr Chapter kChapters[] = {
    {"first", 2, {1, 2, 3, 4, 5}},
    {"further", 2, {6, 7, 8, 9}},
};

Kinds kinds();
std::unique_ptr<Activity> open_course(const Start& start);

inline constexpr uint8_t kDailyLevels[] = {5};

}  // namespace kavics::triangle
