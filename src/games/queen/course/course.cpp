#include "games/queen/course/course.h"

#include "duel/tasks/kinds.h"
#include "games/queen/view/board.h"

namespace kavics::queen {

Kinds kinds() {
  using Duels = DuelKinds<QueenBoard>;
  static constexpr Kind kKinds[] = {
      Duels::move("from=6..15-6..15"),
      Duels::win("from=3..12-3..12 from=3..12-3..12 from=3-5|5-3|4-7|7-4|6-10|10-6"),
      Duels::mark("upto=6..10"),
      Duels::prove("from=3-5|5-3|3-6|6-3|4-5|5-4"),
      {"pair", pose_pair, "n=4..9"},
      {"rock", pose_rock, "from=3..6-2..6"},
      {"piece", pose_piece, "map=2..3-0..2.0..1-1..3"},
  };
  return kKinds;
}

}  // namespace kavics::queen
