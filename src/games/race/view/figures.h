#pragma once

#include "games/race/model/rules.h"
#include "ui/ui.h"

namespace kavics::race {

// The figures that Explore and Why share. Each returns a remark on how it stands.

// What the other player can say after `said`, and whether that takes in `goal`.
std::string show_reach(Ui& ui, Rect area, int goal, int& said);
std::string show_whole_ladder(Ui& ui, Rect area, int target);
// The top `rungs` of the ladder, with buttons to build the rest.
std::string show_ladder(Ui& ui, Rect area, int target, int& rungs);
// Who wins each target, a row for each pair of bands. A tap picks a target.
std::string show_bands(Ui& ui, Rect area, int& target, int rows);

}  // namespace kavics::race
