#include "games/nim/course/course.h"

#include "duel/tasks/kinds.h"
#include "games/nim/view/board.h"

namespace kavics::nim {

Kinds kinds() {
  using Duels = DuelKinds<NimBoard>;
  static constexpr Kind kKinds[] = {
      Duels::move("heaps=2..7-4..9-6..11"),           Duels::win("heaps=1..7-2..7-3..7"),
      Duels::mark("heaps=1..7-2..7-1&upto=12"),       Duels::prove("heaps=1-2-3..5"),
      {"balance", pose_balance, "heaps=3..15-9..30"},
  };
  return kKinds;
}

}  // namespace kavics::nim
