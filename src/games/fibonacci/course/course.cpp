#include "games/fibonacci/course/course.h"

#include "duel/tasks/kinds.h"
#include "games/fibonacci/view/board.h"

namespace kavics::fibonacci {

Kinds kinds() {
  using Duels = DuelKinds<FibonacciBoard>;
  static constexpr Kind kKinds[] = {
      Duels::move("pile=14..60"),          Duels::win("pile=9..40 pile=9..40 pile=13|21|34"),
      Duels::mark("upto=10..21"),          Duels::prove("pile=5..9"),
      {"form", pose_form, "pile=35..140"},
  };
  return kKinds;
}

}  // namespace kavics::fibonacci
