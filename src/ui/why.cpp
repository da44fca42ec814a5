#include "ui/why.h"

#include "ui/widgets/flow.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {

Why::Why(const Start& start, std::string_view game, int steps)
    : game_(game), steps_(steps), step_(static_cast<int>(start.fields.number("step", 1, steps, 1))) {}

void Why::show(Ui& ui, Rect area) {
  if (std::exchange(entered_, step_) != step_) enter(step_);
  const Panel panel(ui, area, true);
  card(ui, panel.stage(), ui.theme.card);
  std::string remark;
  {
    const Ui::Group group(ui, {"figure", Role::group, ui.say("why.figure"), panel.stage()});
    const Painter::Fade fade(ui.paint, ui.motion.appear(concat({"why/", step_}), kGentle));
    remark = figure(ui, inside_stage(panel.stage()), step_);
  }
  Rect words = panel.whole();
  card(ui, words, ui.theme.card);
  const Rect footer = cut_footer(ui, words);
  show_words(ui, words, remark);
  show_footer(ui, footer);
}

void Why::show_words(Ui& ui, Rect rect, std::string_view remark) const {
  const auto say = [&](std::string_view part) { return ui.say(concat({game_, ".why.", step_, part})); };
  // A new id for each step starts it unscrolled.
  Flow flow(ui, concat({"why/text-", step_}), say(".title"), rect);
  flow.heading(say(".title"));
  flow.text(say(".text"), rect.h >= kRoomy ? Font{19} : kBody);
  flow.prompt(say(".try"));
  flow.remark(remark);
  if (step_ == steps_) flow.note(ui.say(concat({game_, ".why.source"})));
}

void Why::show_footer(Ui& ui, Rect rect) {
  const Rect back = rect.cut_left(kTouchSize + kSmallGap);
  const Rect next = rect.cut_right(button_width(ui, ui.say("why.next")) + kGap);
  const int shown = step_;
  if (button(ui, back, {"why/back", ui.say("why.back"), Look::plain, Icon::back, shown > 1})) --step_;
  label(ui, rect, concat({shown, " / ", steps_}), kCaption, ui.theme.muted);
  const std::string title = ui.say(concat({game_, ".why.", shown, ".title"}));
  ui.describe("why/step", Role::status,
              ui.say("why.step", {{"step", shown}, {"steps", steps_}, {"title", title}}), rect);
  const bool is_last = shown == steps_;
  if (!button(ui, next, {"why/next", ui.say(is_last ? "view.play" : "why.next"), Look::primary})) return;
  if (is_last) {
    ui.navigate({std::string(game_), "play"});
  } else {
    ++step_;
  }
}

}  // namespace kavics
