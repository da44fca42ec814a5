#include "core/fields.h"

#include "core/moves.h"

namespace kavics {

std::string Fields::exact(std::string_view key) const { return has(key) ? *link_.find(key) : std::string(); }

std::string Fields::word(std::string_view key, std::string_view fallback) const {
  return has(key) ? lower_case(trimmed(*link_.find(key))) : std::string(fallback);
}

int64_t Fields::number(std::string_view key, int64_t least, int64_t most, int64_t fallback) {
  if (!has(key)) return fallback;
  const auto value = parse_count(word(key));
  if (value && *value >= least && *value <= most) return *value;
  refuse(Phrase("link.bad_number",
                {{"key", key}, {"value", excerpt(exact(key))}, {"least", least}, {"most", most}}));
  return fallback;
}

int Fields::choice(std::string_view key, Words words, int fallback) {
  if (!has(key)) return fallback;
  const std::string value = word(key);
  std::vector<std::string> allowed;
  for (const std::string_view known : words) {
    if (known == value) return count_of(allowed);
    allowed.emplace_back(known);
  }
  refuse(Phrase("link.bad_choice",
                {{"key", key}, {"value", excerpt(exact(key))}, {"allowed", join(allowed, ", ")}}));
  return fallback;
}

void Fields::replay(const std::function<Problem(std::string_view)>& play) {
  if (!problem_) problem_ = read_moves(word("moves"), play);
}

void Fields::refuse(const Phrase& problem) {
  if (!problem_) problem_ = problem;
}

}  // namespace kavics
