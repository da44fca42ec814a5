#include "games/triangle/view/play.h"
#include "ui/classroom.h"

namespace kavics::triangle {

void TriangleStage::write_verdict(const Ui& ui, Verdict& verdict) {
  if (!round_.fold) return;
  const Sides& sides = round_.sides;
  const int best = best_fold(sides);
  verdict.note("triangle.kept",
               {{"side", kSideNames[*round_.fold]}, {"share", share_text(ui, sides, *round_.fold)}});
  if (is_designer() && least_kept(sides) < kGoal) {
    verdict.note("triangle.too_alike",
                 {{"one", kSideNames[next(best)]}, {"other", kSideNames[previous(best)]}});
  }
  if (round_.share() > least_kept(sides)) {
    verdict.note("triangle.missed", {{"side", kSideNames[best]}, {"share", share_text(ui, sides, best)}});
  }
}

}  // namespace kavics::triangle
