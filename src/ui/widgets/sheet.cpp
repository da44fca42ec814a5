#include "ui/widgets/sheet.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// What a flow needed in the last pass. The screen is laid out again when that changes.
float& last_height(Ui& ui, std::string_view id) { return ui.motion.state<float>(concat({id, "/height"})); }

void note_height(Ui& ui, std::string_view id, const Flow& flow) {
  if (std::abs(std::exchange(last_height(ui, id), flow.height()) - flow.height()) > 0.5f) ui.again();
}

}  // namespace

void veil(Ui& ui, Rect area, float radius) { ui.paint.fill(area, kBlack.faded(0.45f), radius); }

SheetAnswer sheet(Ui& ui, Rect rect, const Sheet& spec, const std::function<void(Flow&)>& content) {
  if (ui.motion.is_new(concat({spec.id, "/opened"}))) ui.focus(spec.id);

  // A few settings leave no tall card empty. Its top stays, so that none of them moves.
  const float needed = std::max(last_height(ui, spec.id), kCramped) + kFooterHeight;
  if (needed < rect.h * 2 / 3) rect.h = needed;
  card(ui, rect, ui.theme.card);
  Rect footer = cut_footer(ui, rect);
  bool is_valid = true;
  {
    Flow flow(ui, spec.id, spec.title, rect);
    flow.heading(spec.title);
    content(flow);
    is_valid = !flow.has_refused();
    note_height(ui, spec.id, flow);
  }

  // Start never lies where the button that opened the sheet was, so a second tap there does no harm.
  const Button confirm{spec.id + "/confirm", spec.confirm, Look::primary, Icon::none, is_valid};
  const Button cancel{spec.id + "/close", ui.say("sheet.cancel")};
  std::string pressed;
  // The footer has one row, so a long label shrinks instead of taking a second.
  if (button_rows_height(ui, footer.w, {confirm, cancel}) <= footer.h) {
    pressed = button_rows(ui, footer, {confirm, cancel});
  } else {
    if (button(ui, footer.cut_left(footer.w * 0.45f, kSmallGap), confirm)) pressed = confirm.id;
    if (button(ui, footer, cancel)) pressed = cancel.id;
  }
  if (pressed == cancel.id || ui.input.take_key("Escape")) return SheetAnswer::closed;
  return pressed.empty() ? SheetAnswer::open : SheetAnswer::confirmed;
}

bool dialog(Ui& ui, Rect area, const Dialog& spec, const std::function<void(Flow&)>& content) {
  constexpr float kClosingRow = kTouchSize + kSmallGap;
  if (ui.motion.is_new(concat({spec.id, "/opened"}))) ui.focus(spec.id);
  const Painter::Fade fade(ui.paint, ui.motion.appear(spec.id, kQuick));
  veil(ui, area);
  const std::string close = ui.say("sheet.close");
  bool closes = static_cast<bool>(ui.add({.id = concat({spec.id, "/outside"}),
                                          .role = Role::image,
                                          .label = close,
                                          .rect = area,
                                          .tappable = true}));

  const float height = last_height(ui, spec.id);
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
    note_height(ui, spec.id, flow);
  }
  if (button(ui, closing,
             {.id = concat({spec.id, "/close"}), .icon = Icon::close, .spoken = close, .is_round = true}))
    closes = true;
  return !closes && !ui.input.take_key("Escape");
}

}  // namespace kavics
