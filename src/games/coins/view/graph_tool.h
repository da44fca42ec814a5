#pragma once

#include "games/coins/model/knowledge.h"
#include "ui/widgets/flow.h"

namespace kavics::coins {

// Everything that the blindfolded player can come to know, and the shortest way through it. `chosen` is a
// vertex. Returns a remark on how it stands.
std::string show_graph(Ui& ui, Rect stage, const Knowledge& knowledge, int& chosen);
void graph_controls(Ui& ui, Flow& flow, const Knowledge& knowledge, int& chosen);

}  // namespace kavics::coins
