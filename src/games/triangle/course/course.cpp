#include "games/triangle/course/course.h"

#include "course/task_stage.h"
#include "games/triangle/course/fold_task.h"
#include "games/triangle/course/keep_task.h"
#include "games/triangle/course/side_tasks.h"

namespace kavics::triangle {

Kinds kinds() {
  static constexpr Kind kKinds[] = {
      {"fold", make_task<FoldTask>, ""},
      {"keep", make_task<KeepTask>, ""},
      {"balance", make_task<BalanceTask>,
       "sides=16-x-36|25-x-49|27-x-48|25-35-x|32-40-x|36-48-x|x-30-36|x-42-49"},
      {"stretch", make_task<StretchTask>, "a=20..100"},
  };
  return kKinds;
}

std::unique_ptr<Activity> open_course(const Start& start) { return open_tasks(start, kinds()); }

}  // namespace kavics::triangle
