#pragma once

#include <array>

#include "core/lists.h"
#include "core/phrase.h"

namespace kavics::triangle {

// Lengths are whole billionths, so that 0.1 + 0.2 is exactly 0.3 and equal ratios tie.
using Length = int64_t;
inline constexpr int kPlaces = 9;
inline constexpr Length kUnit = 1'000'000'000;
// Two sides this long still add up exactly in a double.
inline constexpr int kLongestSide = 1'000'000;

// a, b and c. Side i lies opposite corner i, and fold i runs from that corner to that side.
using Sides = std::array<Length, 3>;
inline constexpr std::string_view kSideNames[] = {"a", "b", "c"};

inline int next(int index) { return (index + 1) % 3; }
inline int previous(int index) { return (index + 2) % 3; }
inline Sides whole_sides(int a, int b, int c) { return {a * kUnit, b * kUnit, c * kUnit}; }
// The last of equals, so that c is the base where it can be.
int longest(const Sides& sides);

// Digits with a point or a comma. `side` names it in a refusal.
Result<Length> read_length(std::string_view text, std::string_view side);
// Each is digits with a point or a comma. Refuses three lengths that make no triangle, and writes the
// numbers in its reason with `point`.
Result<Sides> read_sides(const std::array<std::string_view, 3>& texts, std::string_view point = ".");
// As in a link: 4-6.5-9.
Result<Sides> read_sides(std::string_view text);
std::string write_length(Length length, std::string_view point = ".");
std::string write_sides(const Sides& sides, std::string_view point = ".");
// With commas, since dots part the moves of a link.
inline std::string write_move(const Sides& sides) { return write_sides(sides, ","); }

}  // namespace kavics::triangle
