#include "games/race/model/rules.h"

#include <algorithm>
#include <numeric>

namespace kavics::race {

std::vector<int> ladder(int target, int times) {
  std::vector<int> rungs;
  for (int rung = target; rung > 0; rung = rung_below(rung, times)) rungs.push_back(rung);
  return rungs;
}

Band band(int row, int times) {
  Band pair{1, 2, times + 1};
  // The first target that stands on a rung r is times × r + 1.
  for (int i = 1; i < row; ++i) pair = {pair.end, times * pair.second + 1, times * pair.end + 1};
  return pair;
}

int RaceRules::highest(int last) const { return std::min(std::max(times * last, 1), target); }

std::vector<int> RaceRules::moves(int last) const {
  std::vector<int> numbers(highest(last) - last);
  std::iota(numbers.begin(), numbers.end(), last + 1);
  return numbers;
}

bool RaceRules::is_lost(int last) const {
  if (last == 0) return !is_lost(1);
  int rung = target;
  while (rung > last) rung = rung_below(rung, times);
  return rung == last;
}

bool RaceRules::is_lost_if_last_loses(int last) const {
  if (last >= target - 1) return last < target;
  return RaceRules{target - 1, 0, times}.is_lost(last);
}

Result<int> RaceRules::read(int last, std::string_view text) const {
  const auto number = parse_count(text);
  if (number && *number > last && *number <= highest(last)) return static_cast<int>(*number);
  return Phrase("race.illegal", {{"move", excerpt(text)},
                                 {"least", last + 1},
                                 {"most", highest(last)},
                                 {"count", highest(last) - last}});
}

}  // namespace kavics::race
