#include "play/round_screen.h"

#include "play/round_layout.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"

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

Problem RoundScreen::play(std::string_view move) {
  if (Problem problem = record_.play(move)) return problem;
  new_game_.reset();
  dialog_ = Opened::none;
  is_touched_ = false;
  note_turn();
  return std::nullopt;
}

void RoundScreen::note_turn() { shows_question_ = has_just_arrived_ = false; }

bool RoundScreen::has_sound(const Ui& ui) const {
  return is_at_home() ? ui.host.device().read("sound") != "off" : ui.host.scratch().read("sound") == "on";
}

void RoundScreen::sound(Ui& ui, std::string_view name) const {
  if (is_touched_ && has_sound(ui))
    ui.host.request("sound", Json().text("name", name).text("game", game_.id));
}

// Not before the first frame, which would have to wait for it.
void RoundScreen::ready_speaker(Ui& ui) {
  if (is_speaker_ready_ || !ui.paint.draws() || !has_sound(ui)) return;
  is_speaker_ready_ = true;
  ui.host.request("speaker", {});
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
  const bool is_edit = action.kind == Action::Kind::edit;
  if (!is_edit) note_turn();
  if (action.kind == Action::Kind::press) action.seed = ui.host.fresh_seed();
  // Whatever came with a link, or through the page API, is not heard.
  if (!std::exchange(is_touched_, true)) wrong_answers_heard_ = round().outcome().wrong_answers;
  Upshot upshot = record_.act(action);
  // A drag edits in every frame, and would rattle.
  if (!is_edit || ui.input.any_tap()) sound(ui, upshot.refusal ? "wrong" : "move");
  if (upshot.next) begin(ui, std::move(upshot.next));
  if (upshot.destination) ui.navigate(*upshot.destination);
  if (!upshot.page.empty()) ui.host.request("teacher", Json().text("page", upshot.page));
  ui.again();
}

void RoundScreen::begin(Ui& ui, std::unique_ptr<Round> next) {
  new_game_.reset();
  record_.begin(std::move(next));
  is_touched_ = true;
  wrong_answers_heard_ = 0;
  touch_.reset();
  ui.motion.forget_all();
  ui.focus("stage");
}

void RoundScreen::bring_back(Ui& ui, const std::string& link) {
  new_game_.reset();
  record_.bring_back(link);
  is_touched_ = false;
  // A race must not run on before its players are ready.
  page_hidden();
  ui.motion.forget_all();
  ui.focus("stage");
}

std::string RoundScreen::title(const Ui& ui, const Prompt& prompt) const {
  return prompt.title.empty() ? ui.say(concat({game_.id, ".title"})) : prompt.title;
}

void RoundScreen::follow_time(Ui& ui) {
  if (round().due() && *round().due() <= ui.motion.now()) {
    note_turn();
    touch_.reset();
    sound(ui, "reply");
  }
  record_.tick(ui.motion.now());
  if (const std::optional<double> due = round().due()) return ui.motion.wake_at(*due);
  // A wrong answer is heard only once it has been shown to be one.
  const int wrong = round().outcome().wrong_answers;
  if (std::exchange(wrong_answers_heard_, wrong) < wrong) sound(ui, "wrong");
}

void RoundScreen::show(Ui& ui, Rect area) {
  ready_speaker(ui);
  follow_time(ui);
  Prompt prompt = round().prompt(ui);
  if (shows_question_ && !prompt.question.empty()) {
    prompt.text = prompt.question;
    prompt.lead.clear();
    prompt.tone = Tone::calm;
  }
  if (prompt.tone == Tone::win && ui.motion.is_new("won")) sound(ui, "win");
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
    new_game_ ? show_new_game(ui, area) : show_round(ui, area, prompt);
  }
  if (has_dialog) show_dialog(ui, whole, prompt);
}

void RoundScreen::show_pebble(Ui& ui, Rect seat, Rect stage, Tone tone, bool is_trapped) const {
  constexpr float kSmallest = 18;
  const float radius = std::min(seat.w * 0.42f, seat.h * 0.48f);
  if (radius < kSmallest) return;
  const Point centre = seat.cut_bottom(2 * radius).centre();
  // It looks where the child has touched, or else at the piece, which is where Tab enters the board.
  Point target = stage.centre();
  for (const Node& node : ui.nodes()) {
    if (node.current && node.parent == "stage") target = node.rect.centre();
  }
  const Point to_target = touch_.value_or(target) - centre;

  // Beaten, it starts, and then takes it well. It never rejoices at a win of its own.
  const bool is_won = tone == Tone::win;
  const bool is_glad = is_won && ui.motion.appear("pebble/won", 2 * kSlow) >= 1;
  const bool is_startled = is_trapped || (is_won && !is_glad);
  // It is sorry only about what has been said already: a wrong answer, a refusal or a game that she has lost.
  const Outcome outcome = round().outcome();
  const bool is_sorry = tone >= Tone::refusal || (outcome.winner && !outcome.is_won_by_person());
  const bool is_thinking = round().pause() > 0 && !is_startled && !is_sorry;
  const float thought = ui.motion.ease("pebble/thought", is_thinking ? 1 : 0, kQuick);
  const float surprise = ui.motion.ease("pebble/surprise", is_startled ? 1 : 0, kQuick);
  const float hop = is_startled ? std::sin(kPi * ui.motion.appear("pebble/hop", kSlow)) : 0;
  const float shake = is_sorry ? std::sin(4 * kPi * ui.motion.appear("pebble/shake", 2 * kSlow)) : 0;
  const Painter::Turn lean(ui.paint, centre + Point{0, radius}, 0.12f * shake - 0.1f * thought,
                           {1, 1 + 0.18f * hop});
  pebble_face(ui, centre, radius, kPebbleColour,
              {ui.motion.ease("pebble/gaze", to_target / std::max(length(to_target), 1.f)), surprise, thought,
               is_glad, ui.motion.ease("pebble/regret", is_sorry ? 1 : 0, kQuick)});
}

void RoundScreen::show_stage(Ui& ui, Rect stage, Rect seat, Tone tone, bool is_pebble_trapped) {
  if (Action action = round().scene().show(ui, stage)) {
    stage_action_ = std::move(action);
    if (const Tap* tap = ui.input.any_tap()) touch_ = tap->at;
    ui.again();
  }
  if (round().has_pebble()) show_pebble(ui, seat, stage, tone, is_pebble_trapped);
  // The end of a chapter has more.
  if (tone == Tone::win) confetti(ui, stage, stage.at(0.5f, 0.6f), level_ > 0 ? 30 : 90);
}

void RoundScreen::show_round(Ui& ui, Rect area, const Prompt& prompt) {
  Offers offers = prompt.offers;
  if (!record_.displaced().empty() && !(round().task() && round().outcome().is_over))
    offers.insert(offers.begin(), {"bring-back", ui.say("play.bring_back")});
  const RoundLayout layout(ui, area, frame_, buttons_of(offers, Look::glass), tools(ui, prompt), prompt,
                           !round().task(), game_.stage_ratio);
  const Rect stage = layout.stage();
  ui.animate([this, &ui, stage, seat = layout.seat(), tone = prompt.tone,
              is_trapped = prompt.is_pebble_trapped] { show_stage(ui, stage, seat, tone, is_trapped); });
  const Action action = std::exchange(stage_action_, {});
  layout.show_words(ui, prompt, title(ui, prompt), has_just_arrived_);
  if (dialog_ == Opened::none) adorn(ui, stage, layout.seat(), prompt);
  const std::string pressed = layout.show_buttons(ui);
  lead_focus(ui, prompt);
  if (dialog_ != Opened::none) return;

  if (pressed.empty()) return act(ui, action);
  const Action offered = action_of(prompt.offers, pressed);
  offered ? act(ui, offered) : use_tool(ui, pressed);
}

void RoundScreen::show_race(Ui& ui, Rect area, const Prompt& prompt) {
  Action action = round().scene().show(ui, area);
  Rect bar = area.inset(kGap).cut_top(kButtonHeight);
  if (is_at_home()) show_way_home(ui, bar.cut_left(bar.h));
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

// A button without an id only keeps a place, so that the others stay where they are.
std::vector<Button> RoundScreen::tools(const Ui& ui, const Prompt& prompt) const {
  std::vector<Button> all;
  if (prompt.has_undo) {
    all.push_back({"undo", ui.say("play.undo"), Look::glass, Icon::undo, round().can_undo()});
    all.push_back({record_.can_redo() ? "redo" : "", ui.say("play.redo"), Look::glass, Icon::redo});
  }
  if (frame_ == Frame::figure) return all;
  if (frame_ == Frame::item) all.push_back({"menu", ui.say("play.menu"), Look::glass, Icon::menu});
  if (prompt.has_new_game) {
    const bool has_next = std::ranges::count(prompt.offers, Offer::Weight::next, &Offer::weight) > 0;
    const Look look = round().outcome().is_over && !has_next ? Look::gold : Look::glass;
    all.push_back({"new-game", ui.say("play.new_game"), look, Icon::fresh});
  }
  const bool has_hint = prompt.has_hint && has_hints_;
  // The pupil knows beforehand which press will cost the tick.
  const bool reveals = round().reveals(round().hint_step() + 1);
  if (has_hint || (prompt.has_new_game && frame_ == Frame::whole)) {
    all.push_back({has_hint ? "hint" : "", ui.say(reveals ? "why.show" : "play.hint"),
                   ui.theme.dark || round().hint_steps() == 0 ? Look::glass : Look::plain,
                   reveals ? Icon::eye : Icon::bulb, round().hint_steps() > 0});
  }
  if (!prompt.question.empty()) {
    // Under a hint it takes the place where Hint was, so that a second tap there gives nothing away.
    all.insert(all.end() - (has_hint && round().hint_step() == 0 ? 1 : 0),
               {"question", ui.say("play.question"), Look::glass, Icon::help, true, shows_question_});
  }
  return all;
}

void RoundScreen::use_tool(Ui& ui, std::string_view id) {
  const bool shows_question = id == "question" && !shows_question_;
  note_turn();
  shows_question_ = shows_question;
  if (id == "undo") record_.undo();
  if (id == "redo") record_.redo();
  if (id == "hint") record_.take_hint();
  if (id == "menu") dialog_ = Opened::menu;
  if (id == "bring-back") bring_back(ui, std::string(record_.displaced()));
  if (id != "new-game") return;
  new_game_ = round().new_game(ui.host.fresh_seed());
  earlier_ = record_.earlier(ui);
}

}  // namespace kavics
