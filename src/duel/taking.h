#pragma once

#include "duel/board.h"
#include "ui/widgets/amount.h"

namespace kavics {

// The stage of a game in which pebbles are taken from one pile, up to a cap.
class Taking {
 public:
  struct Spec {
    int left = 0;
    int room = 0;  // at the start
    int cap = 0;
    int taken_before = 0;  // added to a take to write its move
    Side mover = Side::first;
  };

  // Returns the move that has just been tried.
  std::string show(Ui& ui, const DuelScene& scene, const Spec& spec);

 private:
  Amount amount_;
  int shown_left_ = -1;
};

}  // namespace kavics
