#pragma once

#include "duel/duel.h"
#include "ui/widgets/panel.h"

namespace kavics {

Marks read_marks(Fields& fields, const Board& board);
void save_marks(const Marks& marks, Link& link);

// Test my guess: the pupil marks places, and Kavics checks them when asked.
class Guess {
 public:
  enum class Answer : uint8_t { open, closed, refuted };
  Answer show(Ui& ui, const Panel& panel, const Duel& duel, Marks& marks);
  // The mark that the check found wrong.
  int wrong() const { return wrong_; }

 private:
  bool check(const Board& board, const Marks& marks);

  Problem verdict_;
  bool is_complete_ = false;
  int wrong_ = 0;
};

}  // namespace kavics
