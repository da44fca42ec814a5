#include "duel/play.h"

#include "duel/challenge.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics {

DuelPlay::DuelPlay(std::unique_ptr<Board> board, const Start& start)
    : duel_{std::move(board), start.seating(), start.seed},
      allows_hints_(start.hints),
      marks_(read_marks(start.fields, *duel_.board)) {
  if (start.fields.has("challenge")) {
    streak_ = static_cast<int>(start.fields.number("challenge", 0, kChallengeWins - 1, 0));
    duel_.seating.opponent = Opponent::perfect;
  }
  start.fields.replay([this](std::string_view move) { return match().play(move); });
}

void DuelPlay::save(Link& link) const {
  duel_.board->save(link);
  save_seating(link, duel_.seating, duel_.seed);
  if (streak_) link.set("challenge", *streak_);
  save_marks(marks_, link);
  link.set_moves(match().moves());
}

void DuelPlay::report(Report& report) const {
  report.moves = match().moves();
  if (match().is_over()) report.finish(match().winner());
}

void DuelPlay::begin_turn() {
  hints_ = {};
  refusal_.reset();
  draft_.reset();
  review_.reset();
  guess_.reset();
}

Problem DuelPlay::play(std::string_view move) {
  if (duel_.is_computer_due()) return Phrase("move.not_your_turn", {{"move", excerpt(move)}});
  Problem problem = match().play(move);
  if (!problem) begin_turn();
  return problem;
}

void DuelPlay::settle() {
  if (duel_.is_computer_due()) duel_.reply();
  arrived_ = true;
}

void DuelPlay::seek(int ply) {
  match().seek(ply);
  begin_turn();
}

void DuelPlay::replace(Duel duel) {
  if (duel.board->guess_topic() != duel_.board->guess_topic()) marks_ = {};
  duel_ = std::move(duel);
  streak_.reset();
  refuted_.reset();
  set_aside_.reset();
  arrived_ = true;
  begin_turn();
}

// The pupil has said that whoever moves here can win, so the pupil has just moved here.
void DuelPlay::refute(int place) {
  Duel trial{duel_.board->starting_on(place), {Opponent::perfect, Side::second}, duel_.seed};
  set_aside_ = std::exchange(duel_, std::move(trial));
  refuted_ = place;
  begin_turn();
}

void DuelPlay::show(Ui& ui, Rect area) {
  const float pause = refuted_ && match().ply() == 0 ? 2 * kThinkingPause : kThinkingPause;
  if (duel_.is_computer_due() && ui.motion.waited(concat({"thinking/", match().ply()}), pause)) duel_.reply();
  if (streak_ == kChallengeWins - 1 && duel_.person_has_won()) {
    ui.host.remember(achievement_key(duel_.board->game()), "1");
  }

  Panel panel(ui, area, draft_ || rules_open_ || review_);
  if (draft_) {
    show_setup(ui, panel);
  } else if (review_) {
    show_review(ui, panel);
  } else if (guess_) {
    show_guess(ui, panel);
  } else if (rules_open_) {
    show_stage(ui, panel.stage());
    rules_open_ = !rules_sheet(ui, panel.whole(), duel_.board->game());
  } else {
    show_stage(ui, panel.stage());
    panel.status(status(ui));
    const bool had_button = !has_list_ && may_go_second();
    press(ui, panel.buttons(buttons(ui)));
    const std::optional<Rect> body = panel.body();
    if (std::exchange(has_list_, body.has_value()) != body.has_value()) ui.again();
    if (body && !had_button) show_moves(ui, *body);
  }
}

void DuelPlay::show_stage(Ui& ui, Rect stage) {
  const Mode mode = match().is_over() || duel_.is_computer_due() ? Mode::watching : Mode::moving;
  const std::string move =
      duel_.board->show(ui, {stage, mode, &marks_, hints_.suggested(), std::exchange(arrived_, false)});
  if (!move.empty() && mode == Mode::moving) refusal_ = play(move);
  if (duel_.person_has_won()) confetti(ui, stage, stage.at(0.5f, 0.75f));
}

void DuelPlay::show_setup(Ui& ui, const Panel& panel) {
  Marks none;
  draft_->board->show(ui, {panel.stage(), Mode::setting, &none});
  const SheetAnswer answer = new_game_sheet(ui, panel.whole(), [&](Flow& flow) {
    draft_->board->settings(ui, flow);
    if (flow.button({"setup/random", ui.say("setup.random")})) {
      Random random(ui.host.fresh_seed());
      draft_->board->shuffle(random, false);
    }
    seating_settings(flow, draft_->seating, "setup.you");
  });
  if (answer == SheetAnswer::confirmed) replace(std::move(*draft_));
  if (answer == SheetAnswer::closed) draft_.reset();
}

void DuelPlay::show_review(Ui& ui, const Panel& panel) {
  const Review::Answer answer = review_->show(ui, panel, duel_, marks_);
  if (answer == Review::Answer::closed) review_.reset();
  if (answer != Review::Answer::try_again) return;
  // A second try is practice, and no longer counts.
  streak_.reset();
  seek(review_->ply_to_retry());
}

void DuelPlay::show_guess(Ui& ui, const Panel& panel) {
  const Guess::Answer answer = guess_->show(ui, panel, duel_, marks_);
  if (answer == Guess::Answer::closed) guess_.reset();
  if (answer == Guess::Answer::refuted) refute(guess_->wrong());
}

}  // namespace kavics
