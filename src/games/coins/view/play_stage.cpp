#include <bit>

#include "games/coins/view/play.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

Rect centred(const Ui& ui, Rect row, std::string_view text) {
  return Rect::around(row.centre(), std::min(std::max(button_width(ui, text) + 2 * kGap, 200.f), row.w),
                      row.h);
}

// How many steps clockwise a finger has dragged the table, from 0 up to n.
float dragged_steps(const Drag& drag, Point centre, int n) {
  const Point from = drag.from - centre;
  const Point to = drag.to - centre;
  const float angle = std::atan2(to.y, to.x) - std::atan2(from.y, from.x);
  return std::fmod(angle + 2 * kFullTurn, kFullTurn) / kFullTurn * n;
}

}  // namespace

void CoinsPlay::show_stage(Ui& ui, Rect stage) {
  if (replay_) {
    replay_narration_ = replay_->show(ui, stage);
    return;
  }
  const Ui::Group group(ui, {"stage", Role::group, ui.say("coins.title"), stage});
  if (round_.winner()) {
    show_end(ui, stage);
  } else if (handing_over_) {
    show_hand_over(ui, stage);
  } else if (round_.mover() == Side::first && round_.seating().is_person(Side::first)) {
    show_blind_turn(ui, stage);
  } else {
    show_turner_turn(ui, stage);
  }
}

// Built from the flips alone. Every turn looks like a whole one, so nothing drawn depends on a secret.
Pose CoinsPlay::blind_pose(Ui& ui) {
  Story seen;
  for (const Coins flip : round_.flips()) {
    seen.moves.push_back(flip);
    seen.moves.push_back(round_.table().n);
  }
  Pose pose = film_.advance(ui, round_.table(), seen, round_.ply());
  pose.blindfold = 1;
  return pose;
}

void CoinsPlay::show_blind_turn(Ui& ui, Rect stage) {
  Rect controls;
  const TableView view(ui, felt(ui, stage, controls), round_.table());
  view.draw(blind_pose(ui));
  view.mark(chosen_, kWhite, true);
  const Coins shown = chosen_;
  chosen_ = view.choose("coins/table", chosen_);

  const std::string move = round_.table().write(shown);
  const std::string text =
      shown == 0 ? ui.say("coins.choose") : ui.say("coins.flip", {{"count", std::popcount<unsigned>(shown)}});
  if (button(ui, centred(ui, controls, text), {"flip", text, Look::gold, Icon::none, shown != 0, {}, move})) {
    play(move);
    ui.focus("coins/table");
  }
}

void CoinsPlay::show_turner_turn(Ui& ui, Rect stage) {
  const Table& table = round_.table();
  const bool turning = round_.mover() == Side::second;
  const int rows = table.n * (kTouchSize + 6) > stage.w - 2 * 10 ? 2 : 1;
  Rect controls;
  const TableView view(ui, felt(ui, stage, controls, rows * (kTouchSize + 6) + 18), table);
  const Story story = round_.story();
  Pose pose = film_.advance(ui, table, story, round_.ply());
  ui.add({.id = "coins/lying",
          .role = Role::image,
          .label = ui.say("coins.lying", {{"faces", face_names(ui, table, story.end(table))}}),
          .rect = Rect::around(view.centre(), view.reach()),
          .draggable = turning});

  std::optional<int> turn;
  if (const auto drag = ui.input.drag("coins/lying"); drag && turning) {
    pose.turn = dragged_steps(*drag, view.centre(), table.n);
    // Letting go where it began takes the turn back. Leaving the table still has its own button.
    const int steps = static_cast<int>(std::round(pose.turn)) % table.n;
    if (drag->released && steps != 0) {
      turn = steps;
      film_.cut_to(round_.ply() + 1);
    }
  }
  view.draw(pose);
  if (film_.has_reached(round_.ply())) view.mark(round_.coming_flip(), kWhite, false);

  const std::string caption = ui.say("coins.turn_by");
  label(ui, controls.cut_top(20, 4), caption, kCaption, kMist);
  const int across = (table.n + rows - 1) / rows;
  controls = Rect::around(controls.centre(), std::min(controls.w, across * 76.f), controls.h);
  const Ui::Group group(ui, {"coins/turns", Role::board, caption, controls});
  for (int steps = 0; steps < table.n; ++steps) {
    if (button(ui, controls.row(steps / across, rows, 6).column(steps % across, across, 6),
               {.id = concat({"coins/turn/", steps}),
                .label = concat({steps}),
                .look = Look::gold,
                .enabled = turning,
                .move = concat({"t", steps}),
                .spoken = ui.say(steps == 0 ? "coins.no_turn" : "coins.turn", {{"count", steps}})})) {
      turn = steps;
    }
  }
  if (turn) play(concat({"t", *turn}));
}

void CoinsPlay::show_hand_over(Ui& ui, Rect stage) {
  Rect controls;
  const TableView view(ui, felt(ui, stage, controls), round_.table());
  {
    const Painter::Fade fade(ui.paint, 0.35f);
    view.draw(blind_pose(ui));
  }
  const std::string_view role = kRoleWords[static_cast<int>(round_.mover())];
  const std::string text = ui.say(concat({"coins.ready.", role}));
  // Away from the buttons that ended the last turn, so that a double tap shows nothing.
  const Rect row{controls.x, view.centre().y - 28, controls.w, 56};
  if (button(ui, centred(ui, row, text), {"ready", text, Look::gold})) {
    handing_over_ = false;
    film_.cut_to(round_.ply());
  }
}

void CoinsPlay::show_end(Ui& ui, Rect stage) {
  const Table& table = round_.table();
  const bool was_blind = round_.seating().is_person(Side::first);
  Rect controls;
  const TableView view(ui, felt(ui, stage, controls), table);
  const Story story = round_.story();
  Pose pose = film_.advance(ui, table, story, count_of(story.moves));
  if (was_blind) pose.blindfold = 1 - ui.motion.appear("coins/reveal", kSlow, kGentle);
  view.draw(pose);
  view.describe("coins/lying", story.end(table));
  if (round_.seating().is_person(*round_.winner())) confetti(ui, stage, view.centre());

  const std::string text = ui.say(was_blind ? "coins.watch_unblinded" : "coins.watch");
  if (button(ui, centred(ui, controls, text), {"watch", text, Look::gold})) replay_.emplace(table, story);
}

}  // namespace kavics::coins
