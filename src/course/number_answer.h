#pragma once

#include "ui/widgets/amount.h"

namespace kavics {

// The keypad of a task whose answer is a whole number from 1. The action is the number.
class NumberAnswer {
 public:
  NumberAnswer(int least, int most) : least_(least), most_(most) {}

  // Takes its room off the bottom of `area`. Returns the action that has just been tried, or nothing.
  std::string show(Ui& ui, Rect& area, bool enabled);
  // What has been typed so far, or 0.
  int typed() const { return amount_.value(); }
  // Refuses what is no number in range, and otherwise empties the keypad for the next answer.
  Result<int> read(std::string_view action);

 private:
  int least_;
  int most_;
  Amount amount_;
};

}  // namespace kavics
