#include "games/coins/course/course.h"

#include "games/coins/course/plan_task.h"

namespace kavics::coins {

Kinds kinds() {
  static constexpr Kind kKinds[] = {
      {"plan", make_task<PlanTask>, ""},
      {"finish", make_task<PlanTask>, "made=2..4"},
      {"possible", pose_possible, "made=1..5"},
      {"holdout", pose_hold_out, "n=3|5"},
      {"flip", pose_flip, ""},
  };
  return kKinds;
}

}  // namespace kavics::coins
