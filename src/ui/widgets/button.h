#pragma once

#include "ui/widgets/icon.h"

namespace kavics {

enum class Look : uint8_t {
  plain,
  primary,
  gold,   // the one thing to do on a dark stage
  glass,  // a quiet button on a dark stage
};

struct Button {
  std::string id;
  std::string label;
  Look look = Look::plain;
  // Shown in place of the label where that does not fit, so a square button is an icon.
  Icon icon = Icon::none;
  bool enabled = true;
  std::optional<bool> on;  // makes it a toggle
  std::string move;
  std::string spoken;  // where the label alone would not do for a screen reader
  bool is_round = false;
  // Its label is part of the position, so paper has it too.
  bool is_printed = false;
};

bool button(Ui& ui, Rect rect, const Button& spec);
// The one thing to do on a stage without words: gold and round, in the middle of `row`.
inline constexpr float kGoWidth = 104;
bool go_button(Ui& ui, Rect row, Button spec);
// The same for task/again. It takes the focus when it appears, and passes it to `board` when it is pressed.
bool again_button(Ui& ui, Rect row, std::string_view board, std::string move = {});
// Enlarged with the text, as far as a button's height allows. A label that is too wide shrinks again.
Font label_font(const Ui& ui);
// At the usual size of text.
float button_width(const Ui& ui, std::string_view label);

}  // namespace kavics
