#pragma once

#include "ui/widgets/button.h"

namespace kavics {

// A number for a move, picked on the stage or entered below it: with minus and plus, by typing, or, where
// there are many to choose from, on a keypad.
class Amount {
 public:
  struct Spec {
    std::string label;
    int least = 1;
    int most = 1;
    bool enabled = true;
    bool keypad = false;
    // The label of the button, and the move that it makes with value().
    std::string confirm;
    std::string move;
  };

  // 0 until one is picked.
  int value() const { return value_; }
  void pick(int value) {
    value_ = value;
    is_typing_ = false;
  }

  // Takes its room off the bottom of `area`.
  static Rect cut_room(Rect& area, bool keypad);
  // Returns the move of the button once that is pressed. It may be out of range, for the rules to refuse.
  std::string show(Ui& ui, Rect rect, const Spec& spec);

 private:
  void show_keypad(Ui& ui, Rect rect, bool enabled);

  int value_ = 0;
  bool is_typing_ = false;
};

}  // namespace kavics
