#include "games/coins/course/course.h"

#include "course/task_stage.h"
#include "games/coins/course/hold_out_task.h"
#include "games/coins/course/plan_task.h"
#include "games/coins/course/possible_task.h"

namespace kavics::coins {

Kinds kinds() {
  static constexpr Kind kKinds[] = {
      {"plan", make_task<PlanTask>, ""},
      {"finish", make_task<PlanTask>, "made=2..4"},
      {"possible", make_task<PossibleTask>, "made=1..5"},
      {"holdout", make_task<HoldOutTask>, "n=3|5"},
  };
  return kKinds;
}

std::unique_ptr<Activity> open_course(const Start& start) { return open_tasks(start, kinds()); }

}  // namespace kavics::coins
