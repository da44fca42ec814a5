#include "games/triangle/view/play.h"
#include "ui/classroom.h"

namespace kavics::triangle {

void TriangleStage::write_verdict(const Ui& ui, Verdict& verdict) {
  if (!round_.fold) return;
  const Sides& sides = round_.sides;
  // Rounded down, so that a share short of the goal never reads as the goal.
  const auto share = [&](double value) {
    return ui.catalogue.decimal(std::floor(value * 1e4 + 1e-9) / 1e4, 4);
  };
  const int best = best_fold(sides);
  verdict.note("triangle.kept", {{"side", kSideNames[*round_.fold]}, {"share", share(round_.share())}});
  if (is_designer() && least_kept(sides) < kGoal) {
    verdict.note("triangle.too_alike",
                 {{"one", kSideNames[next(best)]}, {"other", kSideNames[previous(best)]}});
  }
  if (round_.share() > least_kept(sides)) {
    verdict.note("triangle.missed", {{"side", kSideNames[best]}, {"share", share(least_kept(sides))}});
  }
}

}  // namespace kavics::triangle
