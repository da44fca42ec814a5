#include "games/triangle/view/play.h"
#include "ui/classroom.h"

namespace kavics::triangle {

void TriangleRound::write_verdict(const Catalogue& strings, Verdict& verdict) {
  if (!folding_.fold) return;
  const Sides& sides = folding_.sides;
  const int best = best_fold(sides);
  verdict.note("triangle.kept",
               {{"side", kSideNames[*folding_.fold]}, {"share", share_text(strings, sides, *folding_.fold)}});
  if (is_designer() && least_kept(sides) < kGoal) {
    verdict.note("triangle.too_alike",
                 {{"one", kSideNames[next(best)]}, {"other", kSideNames[previous(best)]}});
  }
  if (folding_.share() > least_kept(sides)) {
    verdict.note("triangle.missed",
                 {{"side", kSideNames[best]}, {"share", share_text(strings, sides, best)}});
  }
}

}  // namespace kavics::triangle
