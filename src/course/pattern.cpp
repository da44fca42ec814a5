#include "course/pattern.h"

#include <algorithm>

namespace kavics {
namespace {

std::string draw_value(std::string_view pattern, Random& random) {
  constexpr std::string_view kDigits = "0123456789";
  std::string value(random.pick(split(pattern, '|')));
  for (size_t dots = value.find(".."); dots != std::string::npos; dots = value.find("..")) {
    const size_t from = value.find_last_not_of(kDigits, dots - 1) + 1;
    const size_t end = std::min(value.find_first_not_of(kDigits, dots + 2), value.size());
    const auto least = static_cast<int>(*parse_count(value.substr(from, dots - from)));
    const auto most = static_cast<int>(*parse_count(value.substr(dots + 2, end - dots - 2)));
    value.replace(from, end - from, concat({random.between(least, most)}));
  }
  return value;
}

std::string_view key_of(std::string_view field) { return field.substr(0, field.find('=')); }

}  // namespace

void draw_keys(std::string_view pattern, Random& random, Link& link) {
  for (const std::string_view field : split(random.pick(split(pattern, ' ')), '&'))
    link.set(key_of(field), draw_value(field.substr(key_of(field).size() + 1), random));
}

bool has_any_key(const Link& link, std::string_view pattern) {
  for (const std::string_view keys : split(pattern, ' ')) {
    for (const std::string_view field : split(keys, '&')) {
      if (link.find(key_of(field))) return true;
    }
  }
  return false;
}

}  // namespace kavics
