#pragma once

#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// A row of cards that is turned a page at a time.
class Strip {
 public:
  // Takes its room off the bottom of a stage.
  static Rect cut_from(Rect& stage);

  // `shown` and `picked` are cards of the deck. Returns the one that was tapped, or -1.
  int show(Ui& ui, Rect rect, Cards& cards, const std::vector<int>& shown, const std::vector<int>& picked);
  // Turns to the page that has this place among the shown cards.
  void turn_to(int place) { place_ = place; }

 private:
  int place_ = 0;
};

// 0, 1, … count − 1.
std::vector<int> first_numbers(int count);

}  // namespace kavics::dobble
