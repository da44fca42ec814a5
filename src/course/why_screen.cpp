#include "course/puzzle.h"
#include "course/why.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"
#include "ui/widgets/read_aloud.h"

namespace kavics {
namespace {

// Drawn as a link, since a button there would pass for one more answer.
bool article_link(Ui& ui, Flow& flow) {
  const std::string text = ui.say("why.article");
  const Font font = ui.reading(kNote);
  const float height = std::max(paragraph_height(ui, text, font, flow.width()), kTouchSize);
  const Rect rect = flow.row(height).cut_left(std::min(ui.paint.width(text, font) + 1, flow.width()));
  const Touch touch = ui.add({.id = "why/article", .label = text, .rect = rect});
  const Colour ink = touch.pressed || touch.hovered ? ui.theme.ink : ui.theme.first;
  const Rect words = Rect::around(rect.centre(), rect.w, paragraph_height(ui, text, font, rect.w));
  paragraph(ui, words, text, font, ink);
  ui.paint.line(words.at(0, 1), words.at(1, 1), ink, 1);
  return static_cast<bool>(touch);
}

}  // namespace

std::string Why::say(const Catalogue& strings, const Step& step, std::string_view part) const {
  return strings.say(concat({game_, ".why.", step.name, part}));
}

std::string Why::question(const Catalogue& strings) const {
  const bool has_own = !is_former_ && strings.has(concat({game_, ".why.", open_step().name, ".ask"}));
  return has_own ? say(strings, ".ask") : question_->question(strings);
}

void Why::show(Ui& ui, Rect area) {
  const bool was_asking = is_asking();
  const std::string moment = concat({open_step().name, was_asking ? "/asking" : ""});
  if (std::exchange(entered_, moment) != moment) enter(open_step().number());

  if (ui.is_figure) return show_figure(ui, area);
  const Panel panel(ui, area);
  const std::string remark = show_stage(ui, panel.stage);
  Rect words = panel.words;
  card(ui, words, ui.theme.card);
  const Rect footer = frame_ == Frame::item && !was_asking ? Rect() : cut_footer(ui, words);
  Rect spare;
  {
    // A new id starts it unscrolled.
    Flow flow(ui, concat({"why/text-", moment}), say(ui, ".title"), words);
    flow.heading(say(ui, ".title"));
    if (!variant_.is_standard()) flow.prompt(ui.say("why.standard"));
    read_aloud(ui, flow,
               was_asking ? concat({question(ui), " ", question_->feedback(ui)}) : say(ui, ".text"));
    was_asking ? show_question(ui, flow, panel.words.h >= kRoomy) : show_argument(ui, flow, remark);
    // Only a site has the articles, and its page says so.
    if (frame_ == Frame::whole && ui.host.has_arrived("articles") && article_link(ui, flow))
      ui.host.request("article", Json().text("game", game_));
    spare = flow.rest();
  }
  if (!footer.empty()) show_footer(ui, footer);
  if (was_asking && !is_asking()) ui.focus(frame_ == Frame::item ? "lesson/next" : "why/next");
  if (frame_ == Frame::whole) show_outline(ui, spare);
  follow_clicker(ui);
}

// The stage, over a line on how it stands or else on what to try.
void Why::show_figure(Ui& ui, Rect area) {
  Rect words = area.cut_bottom(is_narrow_figure(area) ? 2 * kTouchSize : kTouchSize);
  words.cut_right(kTouchSize + kSmallGap);
  words.cut_left(kSmallGap);
  std::string remark = show_stage(ui, ui.picture = area);
  if (!open_step().has_figure) remark = question_->feedback(ui);
  const bool has_try = ui.catalogue.has(concat({game_, ".why.", open_step().name, ".try"}));
  const std::string line = remark.empty() && has_try ? say(ui, ".try") : remark;
  const Font font = ui.reading(kNote);
  const float height = paragraph_height(ui, line, font, words.w);
  ui.describe("why/text/remark", Role::status, remark, words);
  Scroll scroll(ui, "why/text", say(ui, ".title"), words.inset(-kSmallGap, 0));
  scroll.set_height(height);
  const Rect place{words.x, scroll.top() + std::max(words.h - height, 0.f) / 2, words.w, height};
  paragraph(ui, place, line, font, remark.empty() ? ui.theme.muted : ui.theme.ink);
  if (line != remark) ui.describe("why/text/try", Role::text, line, place);
}

std::string Why::show_stage(Ui& ui, Rect stage) {
  const bool shows_task = has_task() && (is_asking() || !open_step().has_figure);
  const Ui::Group group(ui, {"figure", Role::group, ui.say("why.figure"), stage});
  if (shows_task) {
    show_puzzle(ui, stage, *question_);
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

void Why::show_question(Ui& ui, Flow& flow, bool is_roomy) {
  flow.text(question(ui), is_roomy ? kLead : kStrong);
  flow.remark(question_->feedback(ui));
  // An answer that was wrong cannot be chosen again.
  if (show_puzzle_buttons(ui, flow, *question_) && !has_task()) ui.focus("why/show");
}

void Why::show_answer(Ui& ui, Flow& flow) const {
  const std::string verdict = is_shown_ ? ui.say("why.answer") : ui.say("why.right");
  Rect row = flow.row(kStrong.line_height(), kSmallGap);
  // After Show me a task has nothing to praise, and a proof is all on the stage.
  const bool names_answer = is_shown_ && question_->printout(ui).empty();
  std::string reason = !names_answer            ? question_->feedback(ui)
                       : open_step().has_figure ? question_->answer(ui)
                                                : question_->answer_as_played(ui);
  if (names_answer && !has_task()) reason = concat({reason, ". ", question_->feedback(ui)});
  ui.describe("why/verdict", Role::status, concat({verdict, " ", reason}), row);
  if (!is_shown_) icon(ui, Icon::check, row.cut_left(kPadding, kSmallGap).centre(), kPadding, ui.theme.first);
  label(ui, row, verdict, kStrong, ui.theme.first, kLeft);
  flow.note(reason);
}

void Why::show_argument(Ui& ui, Flow& flow, std::string_view remark) {
  // The answer speaks of the figure as the question had it.
  if (!dials_.is_turned()) show_answer(ui, flow);
  flow.text(say(ui, ".text"));
  if (ui.catalogue.has(concat({game_, ".why.", open_step().name, ".try"}))) flow.prompt(say(ui, ".try"));
  flow.remark(remark);
  if (frame_ == Frame::whole && !question_->printout(ui).empty() &&
      flow.button({"why/own", ui.say("why.own")}))
    ui.navigate(question_->link());
  if (&open_step() != &steps_.back()) return;
  flow.note(ui.say(concat({game_, ".why.source"})));
  if (frame_ == Frame::whole && flow.button({"why/again", ui.say("why.again")})) {
    forget_all();
    ui.focus("why/show");
  }
}

// The steps round the open one, as many as fit at the bottom of `rect`.
void Why::show_outline(Ui& ui, Rect rect) {
  constexpr int kFewest = 3;
  const int rows = std::min(static_cast<int>(rect.h / kTouchSize), count_of(steps_));
  if (rows < kFewest) return;
  const int first = std::clamp(index_ - (rows - 1) / 2, 0, count_of(steps_) - rows);
  rect = rect.inset(-kSmallGap, 0).moved({0, kSmallGap}).cut_bottom(rows * kTouchSize);
  ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
  const Ui::Group group(ui, {"steps", Role::tablist, ui.say("why.steps"), rect});
  std::optional<int> picked;
  for (int index = first; index < first + rows; ++index) {
    const Step& step = steps_[index];
    const bool is_open = index == index_;
    const std::string title = say(ui, step, ".title");
    Rect row = rect.cut_top(kTouchSize);
    const Touch touch = ui.add(
        {.id = concat({"steps/", step.name}), .role = Role::tab, .label = title, .rect = row, .on = is_open});
    if (touch && !is_open) picked = index;
    const Point dot = row.cut_left(kTouchSize).centre();
    const Colour ink = is_open || touch.pressed || touch.hovered ? ui.theme.ink : ui.theme.muted;
    ui.paint.disc(dot, kGap, is_open ? kTeal : ui.theme.well);
    ui.paint.text(dot, step.name, kCaption, is_open ? kWhite : ui.theme.ink);
    const Font font{kNote.size, is_open};
    row.cut_right(4);
    const float height = paragraph_height(ui, title, font, row.w);
    paragraph(ui, Rect::around(row.centre(), row.w, height), title, font, ink);
  }
  if (picked) go_to(*picked);
}

// While it asks, the way on is only an arrow, and Show me has the middle.
void Why::show_footer(Ui& ui, Rect rect) {
  if (frame_ == Frame::item) {
    // The lesson has the arrows.
    if (is_asking() && button(ui, rect, {"why/show", ui.say("why.show")})) show_me();
    return;
  }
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
  if (shows) show_me();
  if (goes_on) is_last ? ui.navigate({std::string(game_), "play"}) : go_to(index_ + 1);
}

// A clicker sends Page Down and Page Up, or arrows.
void Why::follow_clicker(Ui& ui) {
  // In a lesson only a step that still asks is left the key.
  const bool has_arrows = are_arrows_free(ui);
  if (ui.input.take_key("PageUp") || (has_arrows && ui.input.take_key("ArrowLeft")))
    go_to(std::max(index_ - 1, 0));
  if (!ui.input.take_key("PageDown") && !(has_arrows && ui.input.take_key("ArrowRight"))) return;
  is_asking() ? show_me() : go_to(std::min(index_ + 1, count_of(steps_) - 1));
}

}  // namespace kavics
