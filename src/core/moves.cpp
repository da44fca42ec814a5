#include "core/moves.h"

#include "core/link.h"

namespace kavics {
namespace {

constexpr std::string_view kSteps = "by.";
// No game has a larger number for a move, or more moves.
constexpr int64_t kLargest = 1'000'000;

// Empty unless every move is a number.
std::string as_steps(const std::vector<std::string>& moves) {
  std::vector<int64_t> steps;
  int64_t before = 0;
  for (const std::string& move : moves) {
    const auto number = parse_count(move);
    if (!number || concat({*number}) != move) return {};
    steps.push_back(*number - std::exchange(before, *number));
  }
  std::vector<std::string> runs;
  for (int first = 0, end = 0; first < count_of(steps); first = end) {
    while (end < count_of(steps) && steps[end] == steps[first]) ++end;
    runs.push_back(end - first > 1 ? concat({steps[first], "x", end - first}) : concat({steps[first]}));
  }
  return concat({kSteps, join(runs, ".")});
}

Problem read_steps(std::string_view text, const std::function<Problem(std::string_view)>& play) {
  int64_t number = 0;
  for (const std::string_view run : split(text, '.')) {
    const bool is_down = run.starts_with('-');
    const size_t times = std::min(run.find('x'), run.size());
    const int64_t step = parse_count(run.substr(0, times).substr(is_down ? 1 : 0)).value_or(INT64_MAX);
    const int64_t count = times == run.size() ? 1 : parse_count(run.substr(times + 1)).value_or(INT64_MAX);
    if (std::max(step, count) > kLargest) return Phrase("link.bad_steps", {{"value", excerpt(run)}});
    for (int64_t made = 0; made < count; ++made) {
      number += is_down ? -step : step;
      if (Problem problem = play(concat({number}))) return problem;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string write_moves(const std::vector<std::string>& moves) {
  std::string plain = join(moves, ".");
  if (plain.size() <= kLongestLink / 2) return plain;
  std::string steps = as_steps(moves);
  return !steps.empty() && steps.size() < plain.size() ? steps : plain;
}

Problem read_moves(std::string_view text, const std::function<Problem(std::string_view)>& play) {
  if (text.starts_with(kSteps)) return read_steps(text.substr(kSteps.size()), play);
  for (const std::string_view move : split(text, '.')) {
    if (Problem problem = play(trimmed(move))) return problem;
  }
  return std::nullopt;
}

}  // namespace kavics
