#pragma once

#include "ui/widgets/flow.h"

namespace kavics::dobble {

// A switch between the numbers from `least` to `most`, which are also the ids of its options.
Choice number_choice(std::string_view id, std::string label, int least, int most, int chosen);

// Every size from 3 to 12. Picking one that has no full deck explains why, and offers its neighbours.
// Returns whether `size` changed.
bool choose_size(Ui& ui, Flow& flow, std::string_view id, int& size);

}  // namespace kavics::dobble
