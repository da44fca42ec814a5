#include "play/round_screen.h"

#include "play/ghost.h"
#include "play/round_layout.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/panel.h"

namespace kavics {

RoundScreen::RoundScreen(const Start& start, Opener open)
    : game_(start.game),
      view_(start.view),
      frame_(start.frame),
      has_hints_(start.hints),
      is_embedded_(start.is_embedded),
      offers_path_(view_.sort == View::Sort::level || (start.hints && !start.is_embedded)),
      record_(start, std::move(open)) {
  if (view_.sort == View::Sort::level) level_ = kLevel.read(start.fields);
  if (view_.sort == View::Sort::play) level_ = Path::kFreePlay;
}

void RoundScreen::report(Report& report) const {
  record_.report(report);
  if (view_.sort != View::Sort::level) return;
  const Path progress = path();
  std::vector<std::string> levels;
  for (int level = 1; level <= progress.count(); ++level)
    levels.emplace_back(progress.is_solved(level) ? "true" : "false");
  report.extras.raw("levels", Json::array(levels));
  std::vector<std::string> chapters;
  for (const Chapter& chapter : game_.chapters) {
    std::vector<std::string> numbers;
    for (const int level : chapter.levels()) numbers.push_back(concat({level}));
    chapters.push_back(Json().raw("levels", Json::array(numbers)).number("part", chapter.part).str());
  }
  report.extras.raw("chapters", Json::array(chapters));
}

Problem RoundScreen::play(std::string_view move) {
  if (Problem problem = record_.play(move)) return problem;
  new_game_.reset();
  dialog_ = Opened::none;
  return std::nullopt;
}

void RoundScreen::work() {
  round().work();
  // The computer's reply may have been waiting for this.
  if (!is_busy()) record_.settle();
}

void RoundScreen::page_hidden() {
  if (round().is_race()) record_.act(Action::press("pause"));
}

void RoundScreen::act(Ui& ui, Action action) {
  if (!action) return;
  if (action.kind != Action::Kind::edit) covered_.clear();
  if (action.kind == Action::Kind::press) action.seed = ui.host.fresh_seed();
  Upshot upshot = record_.act(action);
  if (upshot.next) begin(ui, std::move(upshot.next));
  if (upshot.destination) ui.navigate(*upshot.destination);
  if (!upshot.page.empty()) ui.host.request("teacher", Json().text("page", upshot.page));
  ui.again();
}

void RoundScreen::begin(Ui& ui, std::unique_ptr<Round> next) {
  new_game_.reset();
  record_.begin(std::move(next));
  ui.motion.forget_all();
  ui.focus("stage");
}

void RoundScreen::bring_back(Ui& ui, const std::string& link) {
  new_game_.reset();
  record_.bring_back(link);
  // A race must not run on before its players are ready.
  page_hidden();
  ui.motion.forget_all();
  ui.focus("stage");
}

std::string RoundScreen::title(const Ui& ui, const Prompt& prompt) const {
  return prompt.title.empty() ? ui.say(concat({game_.id, ".title"})) : prompt.title;
}

void RoundScreen::show(Ui& ui, Rect area) {
  record_.tick(ui.motion.now());
  if (const std::optional<double> due = round().due()) ui.motion.wake_at(*due);
  Prompt prompt = round().prompt(ui);
  if (prompt.text != covered_) covered_.clear();
  if (!covered_.empty()) {
    prompt.text = prompt.question;
    prompt.lead.clear();
    prompt.tone = Tone::calm;
  }
  // A screen reader has just arrived, and is told where.
  if (round().moves().empty() && round().hint_step() == 0)
    prompt.news = concat({ui.say(concat({game_.id, ".title"})), ". ", prompt.news});
  if (frame_ == Frame::item) ui.paint.fill(area, game_.ground, kCardRadius);
  if (round().is_race()) return show_race(ui, area, prompt);

  const Rect whole = area;
  const bool is_small = area.shorter() < kRoomy;
  if (frame_ != Frame::figure) area = area.inset(is_small ? kSmallGap : kGap);
  const bool has_dialog = dialog_ != Opened::none;
  {
    const Ui::Inert inert(ui, has_dialog);
    if (frame_ == Frame::whole)
      show_bar(ui, area.cut_top(is_small ? kTouchSize : kButtonHeight, is_small ? kSmallGap : 10), prompt);
    new_game_ ? show_new_game(ui, area, prompt) : show_round(ui, area, prompt);
  }
  if (has_dialog) show_dialog(ui, whole, prompt);
}

Action RoundScreen::show_stage(Ui& ui, Rect stage, const Prompt& prompt) const {
  Action action = round().scene().show(ui, stage);
  if (level_ == game_.chapters[0].levels()[0] && !round().has_work()) show_ghost_finger(ui, stage);
  if (prompt.tone == Tone::win) confetti(ui, stage, stage.at(0.5f, 0.6f));
  return action;
}

void RoundScreen::show_round(Ui& ui, Rect area, const Prompt& prompt) {
  Offers offers = prompt.offers;
  if (!record_.displaced().empty() && !(round().task() && round().outcome().is_over))
    offers.insert(offers.begin(), {"bring-back", ui.say("play.bring_back")});
  const RoundLayout layout(ui, area, frame_, buttons_of(offers, Look::glass), tools(ui, prompt),
                           !round().task());
  const Action action = show_stage(ui, layout.stage(), prompt);
  if (round().outcome().people == 1) layout.show_pebble(ui, round().pause() > 0, prompt.tone == Tone::win);
  layout.show_words(ui, prompt, title(ui, prompt));
  const std::string pressed = layout.show_buttons(ui);
  lead_focus(ui, prompt);
  if (dialog_ != Opened::none) return;

  if (pressed.empty()) return act(ui, action);
  const Action offered = action_of(prompt.offers, pressed);
  offered ? act(ui, offered) : use_tool(ui, pressed);
}

void RoundScreen::show_race(Ui& ui, Rect area, const Prompt& prompt) {
  Action action = show_stage(ui, area, prompt);
  Rect bar = area.inset(kGap).cut_top(kButtonHeight);
  if (frame_ == Frame::whole && !is_embedded_) show_way_home(ui, bar.cut_left(bar.h));
  Button stop = prompt.offers[0].button(Look::glass);
  stop.is_round = true;
  if (button(ui, bar.cut_right(bar.h), stop) || ui.input.take_key("Escape"))
    action = prompt.offers[0].action();
  act(ui, action);
}

// After a move the focus stays on the board. Once there is nothing more to do there, it goes to the next
// thing.
void RoundScreen::lead_focus(Ui& ui, const Prompt& prompt) const {
  const auto next = std::ranges::find(prompt.offers, Offer::Weight::next, &Offer::weight);
  // A task that is solved may still have a game to play to its end.
  const bool is_over = round().outcome().is_over && round().pause() == 0 && prompt.tone != Tone::first;
  const std::string id = next != prompt.offers.end()        ? next->id
                         : is_over && prompt.has_new_game   ? "new-game"
                         : is_over && frame_ == Frame::item ? "lesson/next"
                                                            : "";
  if (!id.empty() && ui.motion.is_new(concat({"next/", id})) && dialog_ == Opened::none) ui.focus(id);
}

std::vector<Button> RoundScreen::tools(const Ui& ui, const Prompt& prompt) const {
  std::vector<Button> all;
  if (prompt.has_undo) {
    all.push_back({"undo", ui.say("play.undo"), Look::glass, Icon::undo, round().can_undo()});
    all.push_back({"redo", ui.say("play.redo"), Look::glass, Icon::redo, record_.can_redo()});
  }
  if (frame_ == Frame::figure) return all;
  if (frame_ == Frame::item) all.push_back({"menu", ui.say("play.menu"), Look::glass, Icon::menu});
  if (prompt.has_new_game) {
    const bool has_next = std::ranges::count(prompt.offers, Offer::Weight::next, &Offer::weight) > 0;
    const Look look = round().outcome().is_over && !has_next ? Look::gold : Look::glass;
    all.push_back({"new-game", ui.say("play.new_game"), look, Icon::fresh});
  }
  // The pupil knows beforehand which press will cost the tick.
  const bool reveals = round().reveals(round().hint_step() + 1);
  if (prompt.has_hint && has_hints_) {
    all.push_back({"hint", ui.say(reveals ? "why.show" : "play.hint"),
                   ui.theme.dark ? Look::glass : Look::plain, reveals ? Icon::eye : Icon::bulb,
                   round().hint_steps() > 0});
  }
  if (!prompt.question.empty() && (prompt.text != prompt.question || !covered_.empty())) {
    // It takes the place where Hint was, so that a second tap there gives nothing away.
    const bool is_last = all.empty() || all.back().id != "hint" || round().hint_step() > 0;
    all.insert(all.end() - (is_last ? 0 : 1),
               {"question", ui.say("play.question"), Look::glass, Icon::help, true, !covered_.empty()});
  }
  return all;
}

void RoundScreen::use_tool(Ui& ui, std::string_view id) {
  if (id == "undo") record_.undo();
  if (id == "redo") record_.redo();
  if (id == "hint") record_.take_hint();
  if (id == "question") covered_ = covered_.empty() ? round().prompt(ui).text : "";
  if (id == "menu") dialog_ = Opened::menu;
  if (id == "bring-back") bring_back(ui, std::string(record_.displaced()));
  if (id != "new-game") return;
  new_game_ = round().new_game(ui.host.fresh_seed());
  earlier_ = record_.earlier(ui);
}

}  // namespace kavics
