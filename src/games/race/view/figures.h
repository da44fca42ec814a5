#pragma once

#include "games/race/model/rules.h"
#include "ui/ui.h"

namespace kavics::race {

// The figures that Explore and Why share. Each returns a remark on how it stands.

// The rule that a ladder or the bands are drawn for.
struct Rule {
  int times = kUsualTimes;
  Last last = Last::wins;

  // Where saying the target loses, the race is for the number before it.
  int shortfall() const { return last == Last::loses ? 1 : 0; }
  std::vector<int> ladder_to(int target) const { return ladder(target - shortfall(), times); }
  Band row(int index) const;
};

// What the other player can say after `said`, and whether that takes in `goal`.
std::string show_reach(Ui& ui, Rect area, int goal, int& said);
// The top `rungs` of the ladder, and a question mark for each of the rest.
std::string show_rungs(Ui& ui, Rect area, int target, int rungs);
// The same, with buttons to build the rest.
std::string show_ladder(Ui& ui, Rect area, int target, int& rungs, Rule rule = {});
// Who wins each target, a row for each pair of bands, of which the first `known` are filled in. A tap picks a
// target.
std::string show_bands(Ui& ui, Rect area, int& target, int rows, int known, Rule rule = {});

}  // namespace kavics::race
