// What the app draws round the open screen.
#include "app/app.h"
#include "app/figure.h"
#include "app/header.h"
#include "app/modules.h"
#include "play/round_layout.h"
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
  if (screen_.activity && !ground()) show_header(ui_, area, screen_, language_);
  if (alert_) show_alert(area);
  if (screen_.activity) {
    const Record* record = screen_.record();
    if (record && record->origin() == Origin::replayed) show_replay_note(area);
    screen_.activity->show(ui_, area);
  } else {
    show_home(area);
  }
  // The button is in the header, or in a round's menu.
  if (ui_.input.tap("language")) switch_language();
}

// A refused link or another tab may lead here before the module has come.
void App::show_home(Rect area) {
  if (!screen_.home) screen_.home = home_if_linked(ui_.host);
  if (screen_.home) return screen_.home->show(ui_, area, screen_, language_, destination_.has_value());
  if (fetch_module(ui_.host, {}) == Arrival::failed)
    show_way_home(ui_, Rect::around(area.centre(), kButtonHeight / 2));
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
  // Only under a header does it have margins already.
  const float margin = ground() || !screen_.activity ? kSmallGap : 0;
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
