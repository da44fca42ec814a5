#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kavics {

// A day is counted from 1970-01-01, and its date is written like that.
std::optional<int> day_of(std::string_view date);
std::string date_of(int day);
// From 0, Monday.
inline int weekday_of(int day) { return (day + 3) % 7; }

}  // namespace kavics
