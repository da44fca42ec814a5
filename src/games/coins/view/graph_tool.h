#pragma once

#include "games/coins/model/knowledge.h"
#include "ui/widgets/flow.h"

namespace kavics::coins {

// Everything that the blindfolded player can come to know, and the shortest way through it.
class GraphTool {
 public:
  // Returns a remark on how it stands.
  std::string show_stage(Ui& ui, Rect stage, const Knowledge& knowledge);
  void show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge);

 private:
  // The vertices from the start to the certain win; only the start if there is no way.
  std::vector<int> way_;
  int chosen_ = 0;
};

}  // namespace kavics::coins
