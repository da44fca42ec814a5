#pragma once

#include "duel/duel.h"
#include "play/record.h"
#include "ui/widgets/panel.h"

namespace kavics {

inline constexpr Key kMarks = Key::text("marks", Key::Role::personal);

Marks read_marks(Fields& fields, const GuessSpace& space);
void save_marks(const Marks& marks, Link& link);

// Test my guess: the pupil marks places, and Kavics checks them when asked.
class Guess {
 public:
  enum class Answer : uint8_t { open, closed, refuted };
  Answer show(Ui& ui, const Panel& panel, const Duel& duel, Marks& marks, Record& record);
  // The mark that the check found wrong.
  int wrong() const { return wrong_; }

 private:
  bool check(const GuessSpace& space, const Marks& marks);

  Problem verdict_;
  // The verdict holds only for these places.
  std::vector<int> checked_;
  bool is_complete_ = false;
  int wrong_ = 0;
};

}  // namespace kavics
