#include "course/why.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"

namespace kavics {

std::string Why::say(const Ui& ui, std::string_view part) const {
  return ui.say(concat({game_, ".why.", open_step().name, part}));
}

void Why::show(Ui& ui, Rect area) {
  const float pause = question_->pause();
  if (pause > 0 && ui.motion.waited(concat({"pause/", pauses_}), pause)) {
    ++pauses_;
    question_->go_on();
  }
  const bool was_asking = is_asking();
  const std::string moment = concat({open_step().name, was_asking ? "/asking" : ""});
  if (std::exchange(entered_, moment) != moment) enter(open_step().number());

  const Panel panel(ui, area, true);
  const std::string remark = show_stage(ui, panel.stage());
  Rect words = panel.whole();
  card(ui, words, ui.theme.card);
  if (ui.is_figure) {
    Flow flow(ui, "why/text", say(ui, ".title"), words);
    if (ui.catalogue.has(concat({game_, ".why.", open_step().name, ".try"}))) flow.prompt(say(ui, ".try"));
    flow.remark(open_step().has_figure ? remark : question_->feedback(ui));
    flow.end_figure();
    return;
  }
  const Rect footer = cut_footer(ui, words);
  {
    // A new id starts it unscrolled.
    Flow flow(ui, concat({"why/text-", moment}), say(ui, ".title"), words);
    flow.heading(say(ui, ".title"));
    if (!variant_.is_standard()) flow.prompt(ui.say("why.standard"));
    was_asking ? show_question(ui, flow) : show_argument(ui, flow, remark);
  }
  if (was_asking && !is_asking()) ui.focus("why/next");
  show_footer(ui, footer);
  follow_clicker(ui);
}

std::string Why::show_stage(Ui& ui, Rect stage) {
  const bool shows_task = !open_step().pattern.empty() && (is_asking() || !open_step().has_figure);
  const Ui::Group group(ui, {"figure", Role::group, ui.say("why.figure"), stage});
  if (shows_task) {
    answer(question_->show(ui, stage, 0));
    if (!is_asking() && !is_shown_) confetti(ui, stage, stage.at(0.5f, 0.6f));
    return {};
  }
  card(ui, stage, ui.theme.card);
  const Painter::Fade fade(ui.paint, ui.motion.appear(concat({"why/", open_step().name}), kGentle));
  ui.dials = is_asking() ? nullptr : &dials_;
  if (ui.dials) keep(dials_, open_step().number());
  std::string remark = figure(ui, inside_stage(stage), open_step().number());
  ui.dials = nullptr;
  return remark;
}

void Why::show_question(Ui& ui, Flow& flow) {
  flow.text(question_->question(ui), kStrong);
  flow.remark(question_->feedback(ui));
  if (refusal_) flow.alert(question_->explain(ui, *refusal_));
  const std::vector<Button> buttons = question_->buttons(ui);
  const std::string pressed = buttons.empty() ? "" : flow.buttons(buttons);
  if (pressed.empty()) return;
  refusal_.reset();
  answer(question_->press(ui, pressed));
  // An answer that was wrong cannot be chosen again.
  if (open_step().pattern.empty()) ui.focus("why/show");
}

void Why::show_argument(Ui& ui, Flow& flow, std::string_view remark) {
  const std::string verdict = is_shown_ ? ui.say("why.answer") : ui.say("why.right");
  Rect row = flow.row(kStrong.line_height(), kSmallGap);
  // After Show me a task has nothing to praise, and a proof is all on the stage.
  const bool names_answer = is_shown_ && question_->printout(ui).empty();
  std::string reason = names_answer ? question_->answer(ui) : question_->feedback(ui);
  if (names_answer && open_step().pattern.empty()) reason = concat({reason, ". ", question_->feedback(ui)});
  ui.describe("why/verdict", Role::status, concat({verdict, " ", reason}), row);
  if (!is_shown_) icon(ui, Icon::check, row.cut_left(kPadding, kSmallGap).centre(), kPadding, ui.theme.first);
  label(ui, row, verdict, kStrong, ui.theme.first, kLeft);
  flow.note(reason);

  flow.text(say(ui, ".text"));
  if (ui.catalogue.has(concat({game_, ".why.", open_step().name, ".try"}))) flow.prompt(say(ui, ".try"));
  flow.remark(remark);
  if (!question_->printout(ui).empty() && flow.button({"why/own", ui.say("why.own")}))
    ui.navigate(question_->link());
  if (&open_step() == &steps_.back()) flow.note(ui.say(concat({game_, ".why.source"})));
}

// While it asks, the way on is only an arrow, and Show me has the middle.
void Why::show_footer(Ui& ui, Rect rect) {
  const int count = steps_.back().number();
  const bool is_last = &open_step() == &steps_.back();
  const bool asks = is_asking();
  const std::string onwards = ui.say(is_last ? "view.play" : "step.next");
  const Rect back = rect.cut_left(kTouchSize, kSmallGap);
  const Rect next = rect.cut_right(asks ? kTouchSize : button_width(ui, onwards) + kGap, kSmallGap);
  ui.describe(
      "why/step", Role::status,
      ui.say("why.step", {{"step", open_step().name}, {"steps", count}, {"title", say(ui, ".title")}}), rect);
  const bool goes_back =
      button(ui, back, {"why/back", ui.say("step.back"), Look::plain, Icon::back, index_ > 0});
  const std::string counter = concat({open_step().name, " / ", count});
  const float show_width = button_width(ui, ui.say("why.show")) - kSmallGap;
  const bool has_counter = !asks || ui.paint.width(counter, kCaption) + kSmallGap + show_width <= rect.w;
  const Rect show_place = asks ? rect.cut_right(has_counter ? show_width : rect.w) : Rect();
  if (has_counter) label(ui, rect, counter, kCaption, ui.theme.muted);
  const bool shows = asks && button(ui, show_place, {"why/show", ui.say("why.show")});
  const bool goes_on = button(
      ui, next, {"why/next", onwards, asks ? Look::plain : Look::primary, asks ? Icon::forward : Icon::none});

  if (goes_back) go_to(index_ - 1);
  if (shows) {
    show_me();
    ui.focus("why/next");
  }
  if (goes_on) is_last ? ui.navigate({std::string(game_), "play"}) : go_to(index_ + 1);
}

// A clicker sends Page Down and Page Up, or arrows. Arrows belong to a board or a slider that has the focus.
void Why::follow_clicker(Ui& ui) {
  const bool has_arrows = ui.focused().empty() || ui.focused().starts_with("why/");
  if (ui.input.take_key("PageUp") || (has_arrows && ui.input.take_key("ArrowLeft")))
    go_to(std::max(index_ - 1, 0));
  if (!ui.input.take_key("PageDown") && !(has_arrows && ui.input.take_key("ArrowRight"))) return;
  is_asking() ? show_me() : go_to(std::min(index_ + 1, count_of(steps_) - 1));
}

}  // namespace kavics
