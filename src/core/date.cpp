#include "core/date.h"

#include <chrono>

#include "core/strings.h"

namespace kavics {

std::optional<int> day_of(std::string_view date) {
  const std::vector<std::string_view> parts = split(date, '-');
  if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() > 2 || parts[2].size() > 2) return {};
  const auto part = [&](int place) { return static_cast<int>(parse_count(parts[place]).value_or(0)); };
  const auto calendar = std::chrono::year(part(0)) / part(1) / part(2);
  if (!calendar.ok() || part(0) < 1970) return {};
  return static_cast<int>(std::chrono::sys_days(calendar).time_since_epoch().count());
}

std::string date_of(int day) {
  const std::chrono::year_month_day calendar{std::chrono::sys_days(std::chrono::days(day))};
  std::string date = concat({static_cast<int>(calendar.year())});
  for (const unsigned part : {static_cast<unsigned>(calendar.month()), static_cast<unsigned>(calendar.day())})
    date += concat({part < 10 ? "-0" : "-", static_cast<int>(part)});
  return date;
}

}  // namespace kavics
