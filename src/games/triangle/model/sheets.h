#pragma once

#include "games/triangle/model/fold.h"

namespace kavics::triangle {

// What makes a sheet's best fold easy or hard to find.
enum class Sort : uint8_t {
  twins,   // two sides are equal
  plain,   // the closest sides by ratio are also the closest by difference
  tricky,  // the two short sides are the closest by difference, and mostly not by ratio
};
inline constexpr std::string_view kSortWords[] = {"twins", "plain", "tricky"};

// One of an endless row of sheets with whole sides and just one best fold.
Sides sheet_to_fold(Sort sort, uint32_t seed, int index);

// Sides f², fg and g² for Fibonacci neighbours f and g, from 4, 6, 9 at step 1. Every other such ratio lies
// below φ, so each step skips one.
Sides fibonacci_sheet(int step);

// Whether a, b and b²/a make a triangle, for b from a up.
inline bool closes(int a, int b) { return a * (a + b) > b * b; }

}  // namespace kavics::triangle
