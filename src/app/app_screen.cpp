// What the app draws round the open screen.
#include "app/app.h"
#include "app/figure.h"
#include "app/footer.h"
#include "app/header.h"
#include "app/home.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {

void App::show(Rect area) {
  if (is_stranded_) {
    area = Rect::around(area.centre(), std::min(area.w - 2 * kGap, 560.f), area.h / 2);
    if (alert_) show_alert(area);
    return;
  }
  ui_.is_figure = screen_.options.figure && screen_.activity;
  if (ui_.is_figure) {
    if (alert_) show_alert(area);
    needed_height_ = show_figure(ui_, area, screen_);
    return;
  }
  if (!ground()) show_header(ui_, area, screen_, language_);
  if (alert_) show_alert(area);
  if (screen_.activity) {
    const Record* record = screen_.record();
    if (record && record->origin() == Origin::replayed) show_replay_note(area);
    screen_.activity->show(ui_, area);
  } else if (screen_.players) {
    screen_.players->show(ui_, area);
  } else {
    // A screen reader reads out a status only if it was there before, and the next screen's will be.
    ui_.describe("status", Role::status, "", {});
    if (!screen_.options.embedded) show_footer(ui_, area);
    show_home(ui_, area, *screen_.storage, destination_.has_value());
  }
  // The button is in the header, or in a round's menu.
  if (ui_.input.tap("language")) switch_language();
}

void App::show_replay_note(Rect& area) {
  const Help help = screen_.record()->help();
  const std::string note = ui_.say("app.replay", {{"hints", help.hints}, {"undos", help.undos}});
  const bool has_way_back = !screen_.options.result.empty();
  Rect strip = area.cut_top(kSmallGap + (has_way_back ? kTouchSize : 32)).inset(kSmallGap, 0);
  strip.cut_top(kSmallGap);
  const std::string results = ui_.say("app.results");
  if (has_way_back &&
      button(ui_, strip.cut_left(strip.w < kRoomy ? strip.h : button_width(ui_, results), kSmallGap),
             {"results", results, Look::plain, Icon::back}))
    ui_.host.request("teacher", Json().text("page", "results"));
  ui_.paint.fill(strip, ui_.theme.card, kButtonRadius);
  label(ui_, strip.inset(kSmallGap, 0), note, kNote, ui_.theme.ink);
  ui_.describe("replay-note", Role::text, note, strip);
}

void App::show_alert(Rect& area) {
  const std::string message = ui_.say(*alert_);
  // A round fills the window, so the message needs a margin of its own.
  const float margin = ground() ? kSmallGap : 0;
  area.cut_top(margin);
  const float width = area.w - 2 * margin - kPadding - kTouchSize - 2 * kSmallGap;
  const float height = paragraph_height(ui_, message, kBody, width);
  Rect strip = area.cut_top(std::max(height + kPadding, kTouchSize + 12), 10 - margin).inset(margin, 0);
  card(ui_, strip, kRust);
  const Rect close = Rect::around(strip.cut_right(kTouchSize + 2 * kSmallGap).centre(), kTouchSize / 2);
  const Rect text{strip.x + kPadding, strip.centre().y - height / 2, width, height};
  paragraph(ui_, text, message, kBody, kWhite);
  ui_.describe("alert", Role::alert, message, text);
  if (is_stranded_) return;
  if (button(ui_, close, {"alert/close", ui_.say("sheet.close"), Look::glass, Icon::close})) alert_.reset();
}

Colour App::background() const {
  return ground().value_or(screen_.options.figure ? ui_.theme.card : ui_.theme.paper);
}

}  // namespace kavics
