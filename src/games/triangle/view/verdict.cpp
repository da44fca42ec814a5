#include "games/triangle/view/verdict.h"

#include "games/triangle/model/round.h"

namespace kavics::triangle {

void judge(const Ui& ui, const Start& start, const Report& report, Verdict& verdict) {
  const Result<Sides> sides = read_sides(start.fields.word("sides"));
  if (!sides || !report.over) return;
  Round round{*sides};
  round.play(report.moves.front());
  const Seating seating = start.seating();
  verdict.finish(seating, round.winner());

  // Rounded down, so that a share short of the goal never reads as the goal.
  const auto share = [&](double value) {
    return ui.catalogue.decimal(std::floor(value * 1e4 + 1e-9) / 1e4, 4);
  };
  const int best = best_fold(*sides);
  verdict.note("triangle.kept", {{"side", report.moves.front()}, {"share", share(round.share())}});
  if (seating.is_person(Side::first) && least_kept(*sides) < kGoal) {
    verdict.note("triangle.too_alike",
                 {{"one", kSideNames[next(best)]}, {"other", kSideNames[previous(best)]}});
  }
  if (round.share() > least_kept(*sides)) {
    verdict.note("triangle.missed", {{"side", kSideNames[best]}, {"share", share(least_kept(*sides))}});
  }
}

}  // namespace kavics::triangle
