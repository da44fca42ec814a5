#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/play.h"
#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics::coins {
namespace {

constexpr int kLastHintStep = 3;

std::string_view role_of(Side side) { return kRoleWords[static_cast<int>(side)]; }

}  // namespace

Status CoinsPlay::status(const Ui& ui) const {
  const Seating seating = round_.seating();
  const Table& table = round_.table();
  const std::vector<Coins> flips = round_.flips();
  const auto say = [&](std::string_view key, std::string_view variant) {
    return ui.say(concat({key, ".", variant}), {{"count", count_of(flips)}});
  };
  if (replay_) return {Tone::calm, ui.say("coins.replay"), replay_narration_};
  if (const auto winner = round_.winner()) {
    Status status = end_status(ui, seating, *winner);
    if (seating.two_people()) status.title = say("coins.winner", role_of(*winner));
    const bool is_sure = round_.belief() == 0;
    status.text = say("coins.end", *winner == Side::second ? "held_out" : is_sure ? "sure" : "luck");
    if (*winner == Side::first && !seating.is_person(Side::first)) status.text = say("coins.end", "computer");
    return status;
  }

  Status status = turn_status(ui, seating, round_.mover());
  if (seating.two_people())
    status.title = say(handing_over_ ? "coins.hand_over" : "coins.role", role_of(round_.mover()));
  if (!flips.empty()) status.news = ui.say("coins.news", {{"number", count_of(flips)}});
  if (handing_over_) {
    status.text = say("coins.pass", role_of(round_.mover()));
  } else if (round_.is_computer_due()) {
    status.text = ui.say("play.thinking");
  } else if (round_.mover() == Side::second) {
    status.text = say("coins.prompt", seating.two_people() ? "turner" : "dodge");
    if (!seating.two_people()) {
      status.news +=
          " " + ui.say("coins.coming", {{"faces", face_names(ui, table, round_.story().end(table))},
                                        {"corners", corner_names(ui, table, round_.coming_flip())}});
    }
  } else if (hint_step_ > 0) {
    status = {Tone::calm, ui.say("hint.title", {{"step", hint_step_}}), hint(ui)};
  } else {
    status.text = say("coins.prompt", kGoalWords[static_cast<int>(table.goal)]);
  }
  return status;
}

std::string CoinsPlay::hint(const Ui& ui) const {
  if (hint_step_ == 1) return ui.say("coins.hint.question");
  if (!hinted_plan_) return ui.say(hint_step_ == 2 ? "coins.hint.no_plan" : "coins.hint.luck");
  if (hint_step_ == 2) return ui.say("coins.hint.idea");
  return ui.say("coins.hint.move", {{"count", count_of(*hinted_plan_)}});
}

void CoinsPlay::ask_for_hint() {
  hint_step_ = hint_step_ % kLastHintStep + 1;
  hinted_plan_ = round_.knowledge().sure_plan(round_.belief());
  if (hint_step_ == 2) shows_possible_ = true;
  if (hint_step_ == kLastHintStep && hinted_plan_) chosen_ = hinted_plan_->front();
}

void CoinsPlay::show_buttons(Ui& ui, Panel& panel) {
  std::vector<Button> buttons{undo_button(ui, round_.can_undo())};
  if (round_.seating().is_person(Side::first)) {
    const bool is_blind_turn = !round_.winner() && !handing_over_ && round_.mover() == Side::first;
    if (hints_) {
      buttons.push_back({.id = "hint", .label = ui.say("play.hint"), .enabled = is_blind_turn});
      buttons.push_back({.id = "possible", .label = ui.say("coins.patterns"), .on = shows_possible_});
    }
    // In a narrow panel its name would cost the notes a whole row.
    const Icon sign = panel.whole().w < 260 ? Icon::close : Icon::none;
    buttons.push_back({"give-up", ui.say("coins.give_up"), Look::plain, sign, is_blind_turn});
  }
  buttons.push_back(rules_button(ui));
  buttons.push_back(new_game_button(ui));

  const std::string pressed = panel.buttons(buttons);
  if (pressed == "undo") {
    round_.undo();
    begin_turn();
  }
  if (pressed == "hint") ask_for_hint();
  if (pressed == "possible") shows_possible_ = !shows_possible_;
  if (pressed == "give-up") {
    round_.give_up();
    replay_.emplace(round_.table(), ending());
  }
  if (pressed == "rules") rules_open_ = true;
  if (pressed == "new-game") draft_.emplace(round_.table(), round_.seating(), ui.host.fresh_seed());
}

void CoinsPlay::show_notes(Ui& ui, Rect rect) const {
  Flow flow(ui, "notes", ui.say("coins.flips"), rect);
  if (wants_possible()) {
    flow.caption(ui.say("coins.still_possible"));
    pattern_grid(ui, flow, round_.knowledge(), round_.belief());
  }
  const std::vector<Coins> flips = round_.flips();
  if (flips.empty() && !wants_possible()) {
    flow.caption(ui.say("coins.setup.goal"));
    goal_grid(ui, flow, round_.table());
  }
  if (!round_.has_real_coins() && (flips.empty() || round_.winner())) {
    flow.note(ui.say(round_.winner() ? "coins.perfect_after" : "coins.perfect_before"));
  }
  if (flips.empty()) return;
  if (!wants_possible() && !round_.winner()) flow.follow_end();
  flow.caption(ui.say("coins.flips"));
  flip_grid(ui, flow, round_.table(), flips);
}

void CoinsPlay::show_setup(Ui& ui, const Panel& panel) {
  Table table = draft_->table();
  Seating seating = draft_->seating();
  const TableView view = place_table(ui, inside_stage(panel.stage()), table);
  if (seating.is_person(Side::first)) {
    view.draw({.blindfold = 1});
  } else {
    const Coins start = draft_->story().start;
    view.draw({start});
    const Coins changed = view.choose(0, start) ^ start;
    if (!table.is_won(changed)) draft_->set_start(changed);
  }

  const SheetAnswer answer = new_game_sheet(ui, panel.whole(), [&](Flow& flow) {
    table_settings(ui, flow, table);
    seating_settings(flow, seating, "coins.setup.you", kRoleWords);
    if (!seating.is_person(Side::first)) {
      flow.note(ui.say("coins.setup.lay"));
    } else if (!seating.two_people()) {
      flow.note(ui.say(seating.opponent == Opponent::perfect ? "coins.perfect_before" : "coins.real_coins"));
    }
  });
  if (table != draft_->table() || seating != draft_->seating())
    draft_ = Round(table, seating, draft_->seed());
  if (answer == SheetAnswer::closed) draft_.reset();
  if (answer != SheetAnswer::confirmed) return;
  round_ = *draft_;
  film_ = {};
  begin_turn();
}

}  // namespace kavics::coins
