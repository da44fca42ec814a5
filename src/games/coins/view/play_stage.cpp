#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/play.h"
#include "games/coins/view/turning.h"

namespace kavics::coins {
namespace {

constexpr float kLentHeight = 74;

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
  const std::optional<int> turn = show_turning(ui, inside_stage(stage), round_.table(), round_.story(), film_,
                                               round_.coming_flip(), round_.mover() == Side::second);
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
