#pragma once

#include "course/kind.h"

namespace kavics::queen {

inline constexpr std::string_view kLevels[] = {
    "kind=move&from=2-0|0-2|2-2",
    "kind=move&from=1-3..5|3..5-1|2-3..5|3..5-2|3-4|4-3",
    "kind=win&from=1-2|2-1",
    "kind=mark&upto=5..6",
    "kind=win&from=6..9-5|5-6..9|8..9-7|7-8..9",
    "kind=pair&n=4..7",
    "kind=prove&from=3-5|5-3",
    "kind=pair&n=20..36&known=8",
    "kind=move&from=58..64-86..95|86..95-58..64",
    "kind=mark&piece=rook|king&upto=5..6",
    // 11
    "kind=move&from=4-0|0-4|3-3|4-4",
    "kind=move&from=6-6&rocks=1..2-3..5|3..5-1..2&odds=14",
    "kind=move&from=4-0&rocks=1-0 kind=move&from=0-4&rocks=0-1",
    "kind=move&from=4-4&rocks=1-1.3-0|2-2.3-0|1-1.0-3|2-2.0-3",
    "kind=move&from=5-3..5|3..5-5&rocks=1..4-0.0-1..4.1..4-1..4.1..4-1..4&turns=1&odds=7",
    // 16
    "kind=move&from=7-7&rocks=0-1..6.1..6-0.1..6-1..6&turns=1&odds=13",
    "kind=move&from=1-3|3-1|2-3|3-2&known=2",
    "kind=move&from=4..5-1..2|1..2-4..5|3-4|4-3&known=2",
    "kind=move&from=3..4-2..4|2..4-3..4&rocks=1..2-1..2&turns=2&odds=4",
    "kind=move&from=7-4..7|4..7-7&rocks=1..3-1..3.1..6-1..6&turns=2&odds=14",
    // 21
    "kind=win&from=1-2|2-1|1-2|2-1|1-3|3-1|2-3|3-2&known=2",
    "kind=win&from=2..4-2..4&rocks=1..3-1..3&known=4&turns=2",
    "kind=win&from=3..4-3..4&rocks=1..3-1..3.0..3-0..3&turns=2&odds=6",
    "kind=mark&upto=2..3",
    "kind=mark&upto=3&rocks=1..2-1..2",
    // 26
    "kind=mark&upto=5..6&known=2",
    "kind=mark&upto=6&known=4&rocks=1..4-1..4.1..5-1..5&found=3",
    "kind=move&from=3..6-6|6-3..6|4-5|5-4&known=5&turns=3",
    "kind=win&from=4..5-4..5&rocks=1..4-1..4.1..4-1..4&known=5&turns=3",
    "kind=win&from=5..6-4..6&rocks=1..5-1..5.1..5-1..5&known=3&turns=3&odds=6",
    // 31
    "kind=win&from=4..5-4..5&rocks=1..4-1..4.1..4-1..4.1..4-1..4&turns=3&odds=6",
    "kind=mark&upto=7&known=5 kind=mark&upto=7&known=2",
    "kind=move&from=5..6-7|7-5..6&known=7",
    "kind=win&from=4-7|7-4|3-5|5-3|5-7|7-5|3-7|7-3&known=2",
    "kind=win&from=4..6-7|7-4..6",
    // 36
    "kind=mark&upto=10..13&known=7",
    "kind=win&from=6..10-11..13|11..13-6..10&odds=10",
    "kind=pair&n=2..3",
    "kind=prove&from=1-2|2-1",
    "kind=prove&from=3..4-3..4&rocks=1..2-1..2&turns=2",
    // 41
    "kind=win&piece=rook&from=3..6-3..6",
    "kind=win&piece=king&from=3..6-3..6",
    "kind=win&last=loses&from=3..6-3..6",
    "kind=rock&from=3-1|1-3|4-3|3-4",
    "kind=rock&from=4-4|5-1|1-5|5-2|2-5",
    // 46
    "kind=rock&steps=1-2.2-1&from=5-2|2-5|5-4|4-5|6-2|2-6",
    "kind=rock&aside=1&from=4-1|1-4|6-3|3-6|6-4|4-6",
    "kind=piece&map=1..3-0..2|0..1-2..3",
    "kind=piece&map=2..3-0..1.0..1-2..3",
    "kind=piece&map=1-0r.0-1r|1-0r.1-1r|0-1r.1-1r|1-0r.0-2r|2-0r.0-1r",
    // 51
    "kind=piece&map=1-1r.1..2-0|1-1r.0-1..2|1-0r.0..1-2|0-1r.2-0..1",
    "kind=piece&map=2..3-0..1.0..1-2..3.2..3-2..3",
};

inline constexpr Chapter kChapters[] = {
    {"star", 1, {1, 11, 12}},
    {"rocks", 1, {13, 14, 15, 16}},
    {"trap", 1, {17, 18, 2, 19, 20}},
    {"turn", 1, {3, 21, 22, 23}},
    {"lines", 1, {24, 25, 26, 27, 4}},
    {"hops", 1, {28, 29, 30, 31}},
    {"open", 1, {32, 33, 34, 35}},
    {"wide", 2, {5, 36, 37}},
    {"pairs", 2, {38, 6, 8, 9}},
    {"proofs", 2, {39, 40, 7}},
    {"pieces", 2, {41, 42, 10, 43}},
    {"rock", 2, {44, 45, 46, 47}},
    {"backwards", 2, {48, 49, 50, 51, 52}},
};
inline constexpr uint8_t kDailyLevels[] = {20, 31, 35};

// These are in a module of their own: see docs/modules.md.
std::unique_ptr<Task> pose_pair(const Posing& posing);
std::unique_ptr<Task> pose_piece(const Posing& posing);
std::unique_ptr<Task> pose_rock(const Posing& posing);

Kinds kinds();

}  // namespace kavics::queen
