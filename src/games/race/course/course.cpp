#include "games/race/course/course.h"

#include "duel/tasks/kinds.h"
#include "games/race/view/board.h"

namespace kavics::race {

Kinds kinds() {
  using Duels = DuelKinds<RaceBoard>;
  static constexpr Kind kKinds[] = {
      Duels::move("target=40..100&said=4..12"),
      Duels::win("target=22..100"),
      Duels::mark("target=22..60"),
      Duels::prove("target=7..15"),
      {"rung", pose_rung, "target=20..200"},
  };
  return kKinds;
}

}  // namespace kavics::race
