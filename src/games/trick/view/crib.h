#pragma once

#include "games/trick/model/method.h"
#include "ui/ui.h"

namespace kavics::trick {

inline constexpr float kLegendHeight = 22;

// Which method is on. Takes its line off the top of `area`.
void show_method(Ui& ui, Rect& area, Method method);

// The code that the two have agreed on: the method, the suits and the table of orders. It is the rule of the
// game, so it stays without hints, and on a small stage it folds into a button.
class Crib {
 public:
  // It needs the room of the deck to pick from, which must then be left out.
  bool is_unfolded() const { return is_unfolded_; }
  // Takes its room off `area`, and leaves a height of `needed` there unless it is unfolded. `wrong` is an
  // order to mark as a mistake.
  void show(Ui& ui, Rect& area, Method method, float needed, int wrong = 0);

 private:
  void show_button(Ui& ui, Rect& area, Method method);

  bool is_unfolded_ = false;
};

}  // namespace kavics::trick
