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
// Enlarged with the text, as far as a button's height allows. A label that is too wide shrinks again.
Font label_font(const Ui& ui);
// At the usual size of text.
float button_width(const Ui& ui, std::string_view label);

}  // namespace kavics
