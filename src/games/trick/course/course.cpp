#include "games/trick/course/course.h"

#include "games/trick/course/card_task.h"

namespace kavics::trick {

Kinds kinds() {
  static constexpr Kind kKinds[] = {{"order", pose_order},
                                    {"name", pose_name},
                                    {"lay", pose_lay},
                                    {"code", pose_code},
                                    {"show", pose_show}};
  return kKinds;
}

}  // namespace kavics::trick
