#include "ui/widgets/steps.h"

#include "ui/widgets/panel.h"

namespace kavics {

Rect cut_step_buttons(Rect& area) {
  const Rect row = area.cut_bottom(kTouchSize, 6);
  return Rect::around(row.centre(), std::min(row.w, 340.f), row.h);
}

bool step_buttons(Ui& ui, Rect row, std::string_view id, std::string_view next, int& step, int last) {
  const Button back{concat({id, "/back"}), ui.say("step.back"), Look::plain, Icon::undo, step > 1};
  const Button forward{concat({id, "/next"}), std::string(next), Look::primary, Icon::forward, step < last};
  const bool went_back = button(ui, row.cut_left(kTouchSize + kGap, kSmallGap), back);
  const int change = button(ui, row, forward) ? 1 : went_back ? -1 : 0;
  step += change;
  return change != 0;
}

}  // namespace kavics
