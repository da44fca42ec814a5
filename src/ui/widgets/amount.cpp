#include "ui/widgets/amount.h"

#include "ui/widgets/number_field.h"

namespace kavics {
namespace {

constexpr float kKeyGap = 4;
constexpr float kStepperWidth = kBareStepperWidth + 80;
constexpr float kLeastStepperWidth = kBareStepperWidth + kButtonHeight;
constexpr float kLeastConfirmWidth = 150;
constexpr int kLargestEntry = 999999;

// Ten digits and a key that rubs out.
int keypad_rows(float width) { return width >= 11 * (kTouchSize + kKeyGap) ? 1 : 2; }

}  // namespace

Rect Amount::cut_room(Rect& area, bool keypad) {
  return area.cut_bottom(kTouchSize + (keypad ? keypad_rows(area.w) * (kTouchSize + kKeyGap) + kKeyGap : 0),
                         kSmallGap);
}

void Amount::show_keypad(Ui& ui, Rect rect, bool enabled) {
  const Ui::Group group(ui, {"keypad", Role::board, ui.say("amount.keypad"), rect});
  const int rows = keypad_rows(rect.w);
  for (int key = 0; key <= 10; ++key) {
    const int digit = (key + 1) % 10;
    const int row = rows == 2 && key >= 5 ? 1 : 0;
    const Rect place = rect.row(row, rows, kKeyGap).column(key - 5 * row, rows == 1 ? 11 : 5 + row, kKeyGap);
    if (key == 10) {
      if (button(ui, place, {"keypad/erase", ui.say("amount.erase"), Look::plain, Icon::back, enabled}))
        value_ /= 10;
    } else if (button(ui, place,
                      {.id = concat({"keypad/", digit}), .label = concat({digit}), .enabled = enabled})) {
      const int longer = (is_typing_ ? value_ * 10 : 0) + digit;
      if (longer <= kLargestEntry) value_ = longer;
      is_typing_ = true;
    }
  }
}

std::string Amount::show(Ui& ui, Rect rect, const Spec& spec) {
  Rect bar = rect.cut_bottom(kTouchSize, kSmallGap);
  if (spec.keypad) {
    show_keypad(ui, rect, spec.enabled);
  } else {
    bar = Rect::around(bar.centre(), std::min(bar.w, 440.f), bar.h);
  }

  // Where it is narrow the button must do for showing the number.
  const bool has_field = bar.w >= kLeastStepperWidth + kLeastConfirmWidth;
  const Rect number =
      bar.cut_left(has_field ? std::min(kStepperWidth, bar.w * 0.5f) : kBareStepperWidth, kSmallGap);
  const Stepper entry{"amount", spec.label, value_, spec.least, spec.most, spec.enabled, true};
  if (const auto value = stepper(ui, number, entry).value)
    pick(static_cast<int>(std::min<int64_t>(*value, kLargestEntry)));

  const Button confirm{.id = "confirm",
                       .label = spec.confirm,
                       .look = Look::primary,
                       .enabled = spec.enabled && value_ > 0,
                       .move = value_ >= spec.least && value_ <= spec.most ? spec.move : ""};
  const bool entered = confirm.enabled && ui.focused() == "amount" && ui.input.take_key("Enter");
  return button(ui, bar, confirm) || entered ? spec.move : "";
}

}  // namespace kavics
