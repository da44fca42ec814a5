#include "ui/widgets/sheet.h"

#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// The footer has one row, so a long label shrinks instead of taking a second.
std::string footer_buttons(Ui& ui, Rect footer, const std::vector<Button>& all) {
  if (button_rows_height(ui, footer.w, all) <= footer.h) return button_rows(ui, footer, all, true);
  const float width = all[0].icon == Icon::none ? footer.w * 0.45f : kTouchSize;
  const bool closes = button(ui, footer.cut_left(width, kSmallGap), all[0]);
  return button(ui, footer, all[1]) ? all[1].id : closes ? all[0].id : "";
}

}  // namespace

SheetAnswer sheet(Ui& ui, Rect rect, const Sheet& spec, const std::function<void(Flow&)>& content) {
  const std::string close_id = concat({spec.id, "/close"});
  if (ui.motion.is_new(concat({spec.id, "/opened"}))) ui.focus(spec.id);

  card(ui, rect, ui.theme.card);
  Rect footer = cut_footer(ui, rect);
  bool is_valid = true;
  {
    Flow flow(ui, spec.id, spec.title, rect);
    flow.heading(spec.title);
    content(flow);
    is_valid = !flow.has_refused();
  }

  std::vector<Button> buttons{{close_id, ui.say("sheet.close"), Look::primary}};
  if (!spec.confirm.empty()) {
    buttons = {{close_id, ui.say(spec.discards ? "sheet.cancel" : "sheet.close"), Look::plain,
                spec.discards ? Icon::none : Icon::close},
               {concat({spec.id, "/confirm"}), spec.confirm, Look::primary, Icon::none, is_valid}};
  }
  const std::string pressed = footer_buttons(ui, footer, buttons);
  if (pressed == close_id || ui.input.take_key("Escape")) return SheetAnswer::closed;
  return pressed.empty() ? SheetAnswer::open : SheetAnswer::confirmed;
}

}  // namespace kavics
