#include "duel/challenge.h"
#include "duel/play.h"
#include "impartial/advice.h"
#include "ui/widgets/label.h"
#include "ui/widgets/seating.h"

namespace kavics {

std::string DuelPlay::ending(const Ui& ui) const {
  const bool won = duel_.person_has_won();
  if (refuted_) return ui.say("guess.shown", {{"place", duel_.board->place_name(ui, *refuted_)}});
  if (!streak_) return ui.say(won ? "play.won_in" : "play.lost", {{"count", match().ply()}});
  const int left = kChallengeWins - 1 - *streak_;
  return ui.say(!won ? "challenge.lost" : left == 0 ? "challenge.done" : "challenge.won", {{"count", left}});
}

Status DuelPlay::status(const Ui& ui) const {
  if (hints_.is_open() && !refusal_) return hints_.status(ui, duel_);
  const Seating seating = duel_.seating;
  const int ply = match().ply();
  Status status = match().is_over() ? end_status(ui, seating, match().winner())
                                    : turn_status(ui, seating, match().mover());
  if (ply > 0) {
    status.news =
        concat({player_name(ui, seating, mover_at(ply - 1)), ": ", duel_.board->narration(ui, ply)});
  }
  if (match().is_over()) {
    status.text = ending(ui);
  } else if (refusal_) {
    status.text = ui.say(*refusal_);
    status.is_alert = true;
  } else if (refuted_ && ply < 2) {
    status.text = duel_.say(ui, "guess.wrong", {{"place", duel_.board->place_name(ui, *refuted_)}});
  } else if (duel_.is_computer_due()) {
    status.text = ui.say("play.thinking");
  } else {
    status.text = streak_ && ply == 0 ? ui.say("challenge.choose") : duel_.board->prompt(ui);
  }
  return status;
}

std::vector<Button> DuelPlay::buttons(const Ui& ui) const {
  const Seating seating = duel_.seating;
  const bool over = match().is_over();
  std::vector<Button> all;
  const bool can_redo = seating.turn_after(match().ply(), match().last_ply()) >= 0;
  if (!has_list_ && may_go_second()) {
    all.push_back({"go-second", ui.say("play.go_second")});
    if (can_redo && !streak_) all.push_back(redo_button(ui, true));
  } else if (!streak_) {
    all.push_back(undo_button(ui, seating.turn_before(match().ply()) >= 0));
    all.push_back(redo_button(ui, can_redo));
  }
  if (over) {
    all.push_back({"review-open", ui.say("review.title"), duel_.person_has_won() ? Look::plain : Look::gold});
  } else if (allows_hints_ && !streak_) {
    all.push_back({.id = "hint", .label = ui.say("play.hint"), .enabled = !duel_.is_computer_due()});
  }
  if (allows_hints_ && !streak_) all.push_back({"guess-open", ui.say("guess.open")});
  if (const bool* pebbles = duel_.board->pebble_form()) {
    all.push_back({.id = "pebbles", .label = ui.say("play.pebbles"), .on = *pebbles});
  }
  all.push_back(rules_button(ui));

  if (refuted_) {
    all.push_back({"guess-back", ui.say("guess.back"), Look::primary});
    return all;
  }
  const bool goes_on = streak_ && duel_.person_has_won() && *streak_ < kChallengeWins - 1;
  if (goes_on) {
    all.push_back({"challenge-next", ui.say("challenge.next"), Look::gold});
  } else if (!streak_ || over) {
    all.push_back({"challenge", ui.say("challenge.title")});
  }
  all.push_back(new_game_button(ui));
  return all;
}

void DuelPlay::press(Ui& ui, std::string_view id) {
  if (id == "undo") seek(duel_.seating.turn_before(match().ply()));
  if (id == "redo") seek(duel_.seating.turn_after(match().ply(), match().last_ply()));
  if (id == "go-second") {
    duel_.seating.you = Side::second;
    begin_turn();
  }
  if (id == "hint") {
    refusal_.reset();
    hints_.next(duel_);
  }
  if (id == "pebbles") *duel_.board->pebble_form() ^= true;
  if (id == "rules") rules_open_ = true;
  if (id == "review-open") review_.emplace(duel_);
  if (id == "new-game") draft_ = Duel{duel_.board->restarted(), duel_.seating, ui.host.fresh_seed()};
  if (id == "guess-open" || id == "guess-back") {
    if (set_aside_) replace(std::move(*set_aside_));
    guess_.emplace();
  }
  if (id == "challenge" || id == "challenge-next") {
    const int wins = id == "challenge" ? 0 : *streak_ + 1;
    replace(challenge_duel(*duel_.board, ui.host.fresh_seed()));
    streak_ = wins;
    ui.focus("stage");
  }
}

bool DuelPlay::may_go_second() const {
  return match().ply() == 0 && !duel_.seating.two_people() && duel_.seating.you == Side::first;
}

void DuelPlay::show_moves(Ui& ui, Rect rect) {
  const Seating seating = duel_.seating;
  Flow flow(ui, "moves", ui.say("play.moves"), rect);
  const std::string caption =
      streak_ ? ui.say("challenge.game", {{"number", *streak_ + 1}, {"count", kChallengeWins}})
              : ui.say("play.moves");
  if (may_go_second()) {
    if (streak_ && rect.h > 100) flow.caption(caption);
    if (rect.h > 190) flow.note(ui.say(streak_ ? "challenge.intro" : "play.look_first"));
    if (flow.button({"go-second", ui.say("play.go_second")})) press(ui, "go-second");
    return;
  }
  flow.follow_end();
  flow.caption(caption);
  for (int ply = 1; ply <= match().ply(); ++ply) {
    const Side side = mover_at(ply - 1);
    // Only once the game is over, or it would be a hint.
    const bool is_slip = match().is_over() && seating.is_person(side) && throws_away_win(match(), ply);
    move_row(ui, flow, side, player_name(ui, seating, side),
             duel_.board->move_name(ui, match().move_text(ply)), is_slip);
  }
}

}  // namespace kavics
