#include "impartial/opponent.h"

#include "core/strings.h"

namespace kavics {
namespace {

struct Skill {
  int sees_win_percent;
  // With no win in sight, it plays the longest-lasting of this many random moves.
  int moves_weighed;
};
constexpr Skill kEasy{0, 3};
constexpr Skill kFair{60, 8};

int longest_lasting(const std::vector<Prospect>& prospects, Random& random) {
  std::vector<int> best{0};
  for (int i = 1; i < count_of(prospects); ++i) {
    const int lead = prospects[i].staying_power - prospects[best[0]].staying_power;
    if (lead > 0) best.clear();
    if (lead >= 0) best.push_back(i);
  }
  return random.pick(best);
}

}  // namespace

int choose_move(const std::vector<Prospect>& prospects, Opponent level, Random& random) {
  std::vector<int> winning;
  for (int i = 0; i < count_of(prospects); ++i) {
    if (prospects[i].wins_at_once()) return i;
    if (prospects[i].wins) winning.push_back(i);
  }
  if (level == Opponent::perfect) {
    return winning.empty() ? longest_lasting(prospects, random) : random.pick(winning);
  }

  const Skill skill = level == Opponent::easy ? kEasy : kFair;
  if (!winning.empty() && random.chance(skill.sees_win_percent)) return random.pick(winning);
  int best = random.below(count_of(prospects));
  for (int weighed = 1; weighed < skill.moves_weighed; ++weighed) {
    const int rival = random.below(count_of(prospects));
    if (prospects[rival].staying_power > prospects[best].staying_power) best = rival;
  }
  return best;
}

}  // namespace kavics
