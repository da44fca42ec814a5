#pragma once

#include "games/coins/view/table_view.h"

namespace kavics::coins {

// Animates a story one move at a time, trailing the game itself so that it never holds up input.
class Film {
 public:
  // Runs towards the moment when `count` moves have been made. Going back is a cut.
  Pose advance(Ui& ui, const Table& table, const Story& story, int count);
  bool has_reached(int count) const { return at_ >= count; }
  // Goes on from part-way through a move, such as a turn that a finger has begun.
  void cut_to(float moves) { at_ = moves; }

 private:
  float at_ = -1;
  std::optional<double> last_frame_;
};

}  // namespace kavics::coins
