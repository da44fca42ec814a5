#include "games/triangle/course/course.h"

#include "games/triangle/course/sheet_task.h"

namespace kavics::triangle {

Kinds kinds() {
  static constexpr Kind kKinds[] = {
      {"fold", pose_fold, ""},
      {"keep", pose_keep, ""},
      {"balance", pose_balance, "sides=16-x-36|25-x-49|27-x-48|25-35-x|32-40-x|36-48-x|x-30-36|x-42-49"},
      {"stretch", pose_stretch, "a=20..100"},
      {"pull", pose_pull,
       "want=most&folds=abc&rise=7..11&left=16&right=28 want=most&folds=abc&rise=7..11&left=28&right=40"},
  };
  return kKinds;
}

}  // namespace kavics::triangle
