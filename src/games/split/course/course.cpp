#include "games/split/course/course.h"

#include "duel/tasks/kinds.h"
#include "games/split/view/board.h"

namespace kavics::splitting {

Kinds kinds() {
  using Duels = DuelKinds<SplitBoard>;
  static constexpr Kind kKinds[] = {
      Duels::move("heaps=13|14|16|17|9-18|10-16|12-18|13-18"),
      Duels::win("heaps=7..14|6..13-3..9"),
      Duels::mark("upto=10..14"),
      Duels::prove("heaps=7..10"),
      {"value", pose_value, "heap=8..14"},
  };
  return kKinds;
}

}  // namespace kavics::splitting
