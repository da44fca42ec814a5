#pragma once

#include "course/kind.h"

namespace kavics::coins {

inline constexpr std::string_view kLevels[] = {
    "kind=plan&n=2&maybe=01|10&most=1",
    "kind=holdout&n=3&rounds=5",
    "kind=plan&maybe=0101|1010&most=1",
    "kind=plan&maybe=0011|0110|1100|1001&most=2&track=1",
    "kind=possible&made=1..2",
    "kind=plan&maybe=0011-0101|0110-1010|1001-0101&most=3&track=1",
    "kind=plan&maybe=0001|0100|1011|1110&most=4&track=1",
    "kind=finish&made=1&most=6",
    "kind=plan&goal=heads&maybe=1111-0101|1010-1111&most=3",
    "kind=plan&n=8&maybe=00010001-00110011-01010101|10111011-01100110-10101010&most=7",
    // From 11: in the open.
    "kind=flip&n=2&start=01|10&most=1",
    "kind=flip&start=0001|0010|0100|1000&most=1",
    "kind=flip&start=0011|0110|0101|1010&most=1",
    "kind=flip&n=6&start=001011|010110|101001|110010|100101&most=1",
    // From 15: under covers.
    ("kind=flip&start=0001&cover=0001&most=1 kind=flip&start=1011&cover=0100&most=1 "
     "kind=flip&start=1000&cover=1000&most=1"),
    "kind=flip&start=0100|1000|1011&cover=0010&most=3",
    "kind=flip&n=3&start=001|110&cover=011&most=5",
    "kind=flip&start=0001|1110&cover=0011&most=3",
    // From 19: the table turns.
    "kind=flip&n=2&start=01|10&turns=1&most=1",
    "kind=flip&start=0101|1010&turns=1&most=1",
    "kind=flip&start=0011|0110|1100|1001&turns=1&most=4&found=1",
    "kind=flip&start=0011|0110|1100|1001&turns=1&most=2&found=2&fade=1",
    // From 23: blindfolded.
    "kind=flip&n=2&maybe=01|10&most=1",
    "kind=flip&maybe=0101|1010&most=1&found=1",
    "kind=flip&maybe=0011|0110&most=3&found=2",
    "kind=flip&maybe=0011-0101|0110-1010&most=5&found=2",
    "kind=flip&maybe=0011-0101|0110-1010&most=3&found=2&fade=1",
    // From 28: one odd coin.
    "kind=flip&start=0001|0100|1011|1110&turns=1&most=5&found=2",
    "kind=flip&maybe=0001|0100&most=6&found=3",
    "kind=flip&maybe=0001|0100&most=4&found=3&fade=1",
    // From 31: seven flips.
    "kind=flip&maybe=0001-0101|0100-1010&most=7&found=3",
    "kind=flip&maybe=0001-0011|0100-0110&most=8&found=3",
    "kind=flip&maybe=0001-0011-0101|0111-0110-1010&most=9&found=3",
    "kind=flip&maybe=0001-0011-0101|0111-0110-1010&most=7&found=3",
    "kind=flip&maybe=0001-0011-0101|0111-0110-1010&most=7&found=2",
    // 36.
    "kind=possible&made=3..5",
};

inline constexpr Chapter kChapters[] = {
    {"alike", 1, {11, 12, 13, 14}},     {"covers", 1, {15, 16, 17, 18}}, {"turns", 1, {19, 20, 21, 22}},
    {"blind", 1, {23, 24, 25, 26, 27}}, {"odd", 1, {28, 29, 30}},        {"seven", 1, {31, 32, 33, 34, 35}},
    {"plans", 2, {1, 3, 4, 6, 7}},      {"clues", 2, {5, 36, 8}},        {"tables", 2, {2, 9, 10}},
};
inline constexpr uint8_t kDailyLevels[] = {22, 27, 30};

std::unique_ptr<Task> pose_flip(const Posing& posing);
std::unique_ptr<Task> pose_possible(const Posing& posing);
std::unique_ptr<Task> pose_hold_out(const Posing& posing);
Kinds kinds();

}  // namespace kavics::coins
