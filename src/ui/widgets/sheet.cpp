#include "ui/widgets/sheet.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// The footer has one row, so a long label shrinks instead of taking a second.
std::string footer_buttons(Ui& ui, Rect footer, const std::vector<Button>& all) {
  if (button_rows_height(ui, footer.w, all) <= footer.h) return button_rows(ui, footer, all);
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
    // It lies where the button that opened the sheet was, so a second tap there must do no harm.
    if (spec.discards) std::swap(buttons[0], buttons[1]);
  }
  const std::string pressed = footer_buttons(ui, footer, buttons);
  if (pressed == close_id || ui.input.take_key("Escape")) return SheetAnswer::closed;
  return pressed.empty() ? SheetAnswer::open : SheetAnswer::confirmed;
}

bool dialog(Ui& ui, Rect area, const Dialog& spec, const std::function<void(Flow&)>& content) {
  constexpr float kClosingRow = kTouchSize + kSmallGap;
  if (ui.motion.is_new(concat({spec.id, "/opened"}))) ui.focus(spec.id);
  const Painter::Fade fade(ui.paint, ui.motion.appear(spec.id, kQuick));
  ui.paint.fill(area, kBlack.faded(0.45f));
  const std::string close = ui.say("sheet.close");
  bool closes = static_cast<bool>(ui.add({.id = concat({spec.id, "/outside"}),
                                          .role = Role::image,
                                          .label = close,
                                          .rect = area,
                                          .tappable = true}));

  float& height = ui.motion.state<float>(concat({spec.id, "/height"}));
  const Rect room = area.inset(area.shorter() < kRoomy ? kSmallGap : kGap);
  Rect rect =
      Rect::around(room.centre(), std::min(spec.width, room.w), std::min(height + kClosingRow, room.h));
  if (spec.is_at_corner) rect = {room.right() - rect.w, room.y, rect.w, rect.h};
  card(ui, rect, ui.theme.card);
  const Ui::Group group(ui, {.id = concat({spec.id, "/card"}),
                             .role = Role::group,
                             .label = spec.title,
                             .rect = rect,
                             .tappable = true});
  Rect head = rect.cut_top(kClosingRow).inset(kSmallGap, 0).cut_bottom(kTouchSize);
  const Rect closing = head.cut_right(kTouchSize, kSmallGap);
  head.cut_left(kSmallGap);
  label(ui, head, spec.title, kHeading, ui.theme.ink, kLeft);
  {
    Flow flow(ui, spec.id, spec.title, rect);
    content(flow);
    if (std::abs(std::exchange(height, flow.height()) - flow.height()) > 0.5f) ui.again();
  }
  if (button(ui, closing,
             {.id = concat({spec.id, "/close"}), .icon = Icon::close, .spoken = close, .is_round = true}))
    closes = true;
  return !closes && !ui.input.take_key("Escape");
}

}  // namespace kavics
