#include "games/dobble/course/course.h"

#include "games/dobble/course/deck_task.h"

namespace kavics::dobble {

Kinds kinds() {
  static constexpr Kind kKinds[] = {
      {"match", pose_match},     {"break", pose_break}, {"finish", pose_finish},
      {"missing", pose_missing}, {"cross", pose_cross}, {"most", pose_most, "symbols=4|5|6|8"},
      {"odd", pose_odd},         {"fill", pose_fill},
  };
  return kKinds;
}

}  // namespace kavics::dobble
