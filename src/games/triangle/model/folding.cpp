#include "games/triangle/model/folding.h"

#include "core/random.h"

namespace kavics::triangle {

Problem Folding::play(std::string_view move) {
  if (fold) return Phrase("move.after_end", {{"move", excerpt(move)}});
  if (!holds(std::span(kSideNames), move)) return Phrase("triangle.bad_move", {{"move", excerpt(move)}});
  fold = place_among(std::span(kSideNames), move);
  handed_in = true;
  return std::nullopt;
}

Standing Folding::standing() const {
  if (share() > least_kept(sides)) return Standing::could_be_less;
  if (winner() == Side::second) return Standing::short_of_goal;
  return keeps(sides, kHighestGoal) ? Standing::go_closer : Standing::go_further;
}

Sides design(Opponent opponent, uint32_t seed) {
  struct Level {
    int longest;
    double least;
    double most;
  };
  constexpr Level kLevels[] = {{12, 0.5, 0.54}, {20, 0.545, 0.58}, {40, 0.585, 0.599}};
  const Level& level = kLevels[std::min(static_cast<int>(opponent), 2)];
  Random random(seed);
  while (true) {
    Sides sides{};
    for (Length& side : sides) side = random.between(2, level.longest) * kUnit;
    const int base = longest(sides);
    const int fold = best_fold(sides);
    // Tall enough to see the three bisectors apart.
    const bool is_roomy = (sides[next(base)] + sides[previous(base)]) * 100 >= sides[base] * 108;
    const bool is_only = kept(sides, next(fold)) >= kGoal && kept(sides, previous(fold)) >= kGoal;
    if (is_roomy && is_only && kept(sides, fold) >= level.least && kept(sides, fold) <= level.most) {
      return sides;
    }
  }
}

}  // namespace kavics::triangle
