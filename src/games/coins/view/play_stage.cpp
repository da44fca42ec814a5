#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/play.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

constexpr float kTurnGap = 4;
constexpr float kLentHeight = 74;

// A button for each turn. They take their place off `room`.
class TurnButtons {
 public:
  TurnButtons(Rect& room, int n);
  std::optional<int> show(Ui& ui, bool enabled) const;

 private:
  int n_;
  int across_;
  int rows_ = 1;
  Rect caption_;
  Rect block_;
};

TurnButtons::TurnButtons(Rect& room, int n) : n_(n), across_(n) {
  constexpr float kPitch = kTouchSize + kTurnGap;
  if (n * kPitch > room.w + kTurnGap) {
    // Two rows would leave little of a low stage for the table, so there they stand beside it.
    across_ = room.h < kTight ? 2 : (n + 1) / 2;
    rows_ = (n + across_ - 1) / across_;
  }
  const float height = rows_ * kPitch - kTurnGap;
  if (rows_ > 2) {
    const Rect side = room.cut_right(2 * kPitch - kTurnGap, kTurnGap);
    block_ = Rect::around(side.centre(), side.w, height);
    return;
  }
  block_ = Rect::around(room.cut_bottom(height, 4).centre(), std::min(room.w, across_ * 76.f), height);
  caption_ = room.cut_bottom(20);
}

std::optional<int> TurnButtons::show(Ui& ui, bool enabled) const {
  const std::string caption = ui.say("coins.turn_by");
  if (!caption_.empty()) label(ui, caption_, caption, kCaption, kMist);
  const Ui::Group group(ui, {"coins/turns", Role::board, caption, block_});
  std::optional<int> turn;
  for (int steps = 0; steps < n_; ++steps) {
    if (button(ui, block_.row(steps / across_, rows_, kTurnGap).column(steps % across_, across_, kTurnGap),
               {.id = concat({"coins/turn/", steps}),
                .label = concat({steps}),
                .look = Look::gold,
                .enabled = enabled,
                .move = concat({"t", steps}),
                .spoken = ui.say(steps == 0 ? "coins.no_turn" : "coins.turn", {{"count", steps}})})) {
      turn = steps;
    }
  }
  return turn;
}

// How many steps clockwise a finger has dragged the table, from 0 up to n.
float dragged_steps(const Drag& drag, Point centre, int n) {
  const Point from = drag.from - centre;
  const Point to = drag.to - centre;
  const float angle = std::atan2(to.y, to.x) - std::atan2(from.y, from.x);
  return std::fmod(angle + 2 * kFullTurn, kFullTurn) / kFullTurn * n;
}

}  // namespace

bool CoinsStage::show_draft(Ui& ui, Rect stage) {
  card(ui, stage, kFelt);
  const TableView view = place_table(ui, inside_stage(stage), round_.table());
  if (round_.seating().is_person(Side::first)) {
    view.draw({.blindfold = 1});
    return true;
  }
  const Coins start = round_.story().start;
  view.draw({start});
  const Coins changed = view.choose(0, start) ^ start;
  if (!round_.table().is_won(changed)) round_.set_start(changed);
  return true;
}

void CoinsStage::show(Ui& ui, Rect stage, PlayContext& play) {
  card(ui, stage, kFelt);
  // Patterns that were asked for must be seen, even at the table's cost.
  if (shows_possible_ && !play.has_notes && !round_.winner()) {
    const Rect lent = stage.cut_top(kLentHeight);
    card(ui, lent, ui.theme.card);
    Flow flow(ui, "notes", ui.say("coins.still_possible"), lent);
    pattern_grid(ui, flow, round_.knowledge(), round_.belief(), true);
  }
  if (replay_) {
    replay_narration_ = replay_->show(ui, stage);
    return;
  }
  const Ui::Group group(ui, {"stage", Role::group, ui.say("coins.title"), stage});
  if (round_.winner()) {
    show_end(ui, stage);
  } else if (handing_over_) {
    show_hand_over(ui, stage);
  } else if (is_blind_turn()) {
    show_blind_turn(ui, stage, play);
  } else {
    show_turner_turn(ui, stage, play);
  }
}

// Built from the flips alone. Every turn looks like a whole one, so nothing drawn depends on a secret.
Pose CoinsStage::blind_pose(Ui& ui) {
  Story seen;
  for (const Coins flip : round_.flips()) {
    seen.moves.push_back(flip);
    seen.moves.push_back(round_.table().n);
  }
  Pose pose = film_.advance(ui, round_.table(), seen, round_.ply());
  pose.blindfold = 1;
  return pose;
}

// Kept, because the perfect turner has to work it out.
const Story& CoinsStage::ending() { return ending_ ? *ending_ : ending_.emplace(round_.story()); }

void CoinsStage::show_blind_turn(Ui& ui, Rect stage, PlayContext& play) {
  const auto [controls, view] = lay_felt(ui, stage, round_.table());
  view.draw(blind_pose(ui));
  view.mark(chosen_, true);
  chosen_ = view.choose(chosen_);
  const std::string move = round_.table().write(chosen_);
  if (flip_button(ui, controls, chosen_, move)) {
    play.play(move);
    ui.focus("coins/table");
  }
}

void CoinsStage::show_turner_turn(Ui& ui, Rect stage, PlayContext& play) {
  const Table& table = round_.table();
  const bool turning = round_.mover() == Side::second;
  Rect room = inside_stage(stage);
  const TurnButtons buttons(room, table.n);
  const TableView view = place_table(ui, room, table);
  const Story story = round_.story();
  Pose pose = film_.advance(ui, table, story, round_.ply());
  view.describe(story.end(table), turning);

  std::optional<int> turn;
  if (const auto drag = ui.input.drag(kLyingId); drag && turning) {
    pose.turn = dragged_steps(*drag, view.centre(), table.n);
    // Letting go where it began takes the turn back. Leaving the table still has its own button.
    const int steps = static_cast<int>(std::round(pose.turn)) % table.n;
    if (drag->released && steps != 0) {
      turn = steps;
      film_.cut_to(round_.ply() + 1);
    }
  }
  view.draw(pose);
  if (film_.has_reached(round_.ply())) view.mark(round_.coming_flip(), false);
  if (const auto pressed = buttons.show(ui, turning)) turn = pressed;
  if (turn) play.play(concat({"t", *turn}));
}

void CoinsStage::show_hand_over(Ui& ui, Rect stage) {
  const auto [controls, view] = lay_felt(ui, stage, round_.table());
  {
    const Painter::Fade fade(ui.paint, 0.35f);
    view.draw(blind_pose(ui));
  }
  const std::string_view role = kRoleWords[static_cast<int>(round_.mover())];
  const std::string text = ui.say(concat({"coins.ready.", role}));
  // Away from the buttons that ended the last turn, so that a double tap shows nothing.
  const Rect row{controls.x, view.centre().y - 28, controls.w, 56};
  if (gold_button(ui, row, {"ready", text})) {
    handing_over_ = false;
    film_.cut_to(round_.ply());
  }
}

void CoinsStage::show_end(Ui& ui, Rect stage) {
  const Table& table = round_.table();
  const bool was_blind = round_.seating().is_person(Side::first);
  const auto [controls, view] = lay_felt(ui, stage, table);
  if (round_.are_coins_shown()) {
    const Story& story = ending();
    Pose pose = film_.advance(ui, table, story, count_of(story.moves));
    if (was_blind) pose.blindfold = 1 - ui.motion.appear("coins/reveal", kSlow, kGentle);
    view.draw(pose);
    view.describe(story.end(table));
  } else {
    view.draw(blind_pose(ui));
  }
  const std::string text = ui.say(was_blind ? "coins.watch_unblinded" : "coins.watch");
  if (!gold_button(ui, controls, {"watch", text})) return;
  round_.look();
  replay_.emplace(table, ending());
}

}  // namespace kavics::coins
