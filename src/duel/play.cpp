#include "duel/play.h"

#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"
#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics {

DuelPlay::DuelPlay(std::unique_ptr<Board> board, const Start& start)
    : board_(std::move(board)), seating_(start.seating()), seed_(start.seed) {
  start.fields.replay([this](std::string_view move) { return match().play(move); });
}

void DuelPlay::save(Link& link) const {
  board_->save(link);
  save_seating(link, seating_, seed_);
  link.set_moves(match().moves());
}

void DuelPlay::report(Report& report) const {
  report.moves = match().moves();
  if (match().is_over()) report.finish(match().winner());
}

bool DuelPlay::is_computer_due() const { return !match().is_over() && !seating_.is_person(match().mover()); }

void DuelPlay::reply() { match().play(match().reply(seating_.opponent, seed_)); }

Problem DuelPlay::play(std::string_view move) {
  if (is_computer_due()) return Phrase("move.not_your_turn", {{"move", excerpt(move)}});
  Problem problem = match().play(move);
  if (problem) return problem;
  refusal_.reset();
  draft_.reset();
  return std::nullopt;
}

void DuelPlay::settle() {
  if (is_computer_due()) reply();
  arrived_ = true;
}

void DuelPlay::seek(int ply) {
  match().seek(ply);
  refusal_.reset();
}

void DuelPlay::show(Ui& ui, Rect area) {
  if (is_computer_due() && ui.motion.waited(concat({"thinking/", match().ply()}), kThinkingPause)) reply();

  Panel panel(ui, area, draft_ || rules_open_);
  if (draft_) {
    draft_->show(ui, {panel.stage(), Mode::setting});
    show_setup(ui, panel);
    return;
  }
  show_stage(ui, panel.stage());
  if (rules_open_) {
    rules_open_ = !rules_sheet(ui, panel.whole(), board_->game());
    return;
  }
  panel.status(status(ui));
  show_buttons(ui, panel);
  if (const auto body = panel.body()) show_moves(ui, *body);
}

void DuelPlay::show_stage(Ui& ui, Rect stage) {
  const Mode mode = match().is_over() || is_computer_due() ? Mode::watching : Mode::moving;
  const std::string move = board_->show(ui, {stage, mode, std::exchange(arrived_, false)});
  if (!move.empty() && mode == Mode::moving) refusal_ = play(move);
  if (match().is_over() && seating_.is_person(match().winner())) confetti(ui, stage, stage.at(0.5f, 0.75f));
}

Status DuelPlay::status(const Ui& ui) const {
  const int ply = match().ply();
  Status status = match().is_over() ? end_status(ui, seating_, match().winner())
                                    : turn_status(ui, seating_, match().mover());
  if (ply > 0) {
    status.news = concat({player_name(ui, seating_, mover_at(ply - 1)), ": ", board_->narration(ui, ply)});
  }
  if (match().is_over()) {
    status.text =
        ui.say(seating_.is_person(match().winner()) ? "play.won_in" : "play.lost", {{"count", ply}});
  } else if (is_computer_due()) {
    status.text = ui.say("play.thinking");
  } else {
    status.text = refusal_ ? ui.say(*refusal_) : board_->prompt(ui);
    status.is_alert = refusal_.has_value();
  }
  return status;
}

void DuelPlay::show_buttons(Ui& ui, Panel& panel) {
  const int earlier = seating_.turn_before(match().ply());
  const int later = seating_.turn_after(match().ply(), match().last_ply());
  bool* pebbles = board_->pebble_form();
  std::vector<Button> buttons{undo_button(ui, earlier >= 0), redo_button(ui, later >= 0)};
  if (pebbles) buttons.push_back({.id = "pebbles", .label = ui.say("play.pebbles"), .on = *pebbles});
  buttons.push_back(rules_button(ui));
  buttons.push_back(new_game_button(ui));

  const std::string pressed = panel.buttons(buttons);
  if (pressed == "undo") seek(earlier);
  if (pressed == "redo") seek(later);
  if (pressed == "pebbles") *pebbles = !*pebbles;
  if (pressed == "rules") rules_open_ = true;
  if (pressed == "new-game") {
    draft_ = board_->restarted();
    draft_seating_ = seating_;
  }
}

void DuelPlay::show_moves(Ui& ui, Rect rect) {
  Flow flow(ui, "moves", ui.say("play.moves"), rect);
  if (match().ply() == 0 && !seating_.two_people() && seating_.you == Side::first) {
    if (rect.h > 150) flow.note(ui.say("play.look_first"));
    if (flow.button({"go-second", ui.say("play.go_second")})) seating_.you = Side::second;
    return;
  }
  flow.follow_end();
  flow.caption(ui.say("play.moves"));
  for (int ply = 1; ply <= match().ply(); ++ply) {
    const Side side = mover_at(ply - 1);
    move_row(ui, flow, side, player_name(ui, seating_, side), board_->notation(ui, ply));
  }
}

void DuelPlay::show_setup(Ui& ui, const Panel& panel) {
  const SheetAnswer answer = new_game_sheet(ui, panel.whole(), [&](Flow& flow) {
    draft_->settings(ui, flow);
    if (flow.button({"setup/random", ui.say("setup.random")})) {
      Random random(ui.host.fresh_seed());
      draft_->shuffle(random);
    }
    seating_settings(flow, draft_seating_, "setup.you");
  });
  if (answer == SheetAnswer::open) return;
  if (answer == SheetAnswer::confirmed) {
    board_ = std::move(draft_);
    seating_ = draft_seating_;
    seed_ = ui.host.fresh_seed();
    refusal_.reset();
  }
  draft_.reset();
}

}  // namespace kavics
