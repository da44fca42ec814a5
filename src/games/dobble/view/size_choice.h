#pragma once

#include "ui/widgets/flow.h"

namespace kavics::dobble {

// Every size from 3 to 12. Picking one that has no full deck explains why, and offers its neighbours.
// Returns whether `size` changed.
bool choose_size(Ui& ui, Flow& flow, std::string_view id, int& size);

}  // namespace kavics::dobble
