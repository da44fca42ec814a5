#include "games/coins/view/film.h"

#include "games/coins/view/felt.h"

namespace kavics::coins {
namespace {

constexpr int kLongestTrail = 3;
constexpr float kReplayBeat = 1100;

}  // namespace

Pose Film::advance(Ui& ui, const Table& table, const Story& story, int count) {
  const double now = ui.motion.now();
  if (at_ < 0 || ui.motion.is_reduced()) at_ = count;
  at_ += static_cast<float>(now - last_frame_.value_or(now)) / kSlow;
  at_ = std::clamp<float>(at_, std::max(count - kLongestTrail, 0), count);
  last_frame_.reset();
  if (at_ < count) {
    last_frame_ = now;
    ui.motion.wake_at(now);
  }

  const int done = static_cast<int>(at_);
  Pose pose{.coins = story.after(table, done)};
  for (int i = 1; i < done; i += 2) pose.bearing += story.moves[i];
  pose.bearing = std::fmod(pose.bearing, static_cast<float>(table.n));
  if (done == count) return pose;
  const float progress = ease_in_out(at_ - done);
  if (Story::is_flip(done)) {
    pose.flipping = story.moves[done];
    pose.flip_progress = progress;
  } else {
    pose.turn = story.moves[done] * progress;
  }
  return pose;
}

std::string Replay::narration(const Ui& ui) const {
  if (shown_ == 0) return ui.say("coins.replay.start");
  const int move = story_.moves[shown_ - 1];
  if (!Story::is_flip(shown_ - 1))
    return ui.say(move == 0 ? "coins.replay.still" : "coins.replay.turn", {{"count", move}});
  const bool won = table_.is_won(story_.after(table_, shown_));
  return ui.say(won ? "coins.replay.won" : "coins.replay.flip", {{"number", (shown_ + 1) / 2}});
}

std::string Replay::show(Ui& ui, Rect stage) {
  const int last = count_of(story_.moves);
  if (running_ && shown_ < last && ui.motion.waited(concat({"replay/", shown_}), kReplayBeat)) {
    ++shown_;
    ui.again();
  }
  running_ = running_ && shown_ < last;

  const auto [row, view] = lay_felt(ui, stage, table_);
  view.draw(film_.advance(ui, table_, story_, shown_));
  const int marked = film_.has_reached(shown_) ? shown_ : shown_ - 1;
  if (marked < last && Story::is_flip(marked)) view.mark(story_.moves[marked], false);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("coins.replay"), stage});
  view.describe(story_.after(table_, shown_));

  const Rect controls = Rect::around(row.centre(), 3 * 60 + 2 * kSmallGap, row.h);
  const auto pressed = [&](int place, std::string_view name, Icon sign, bool enabled) {
    return button(ui, controls.column(place, 3, kSmallGap),
                  {concat({"replay/", place == 1 ? "run" : name}), ui.say(concat({"coins.replay.", name})),
                   place == 1 ? Look::gold : Look::glass, sign, enabled});
  };
  std::string said = narration(ui);
  int step = 0;
  if (pressed(0, "back", Icon::back, shown_ > 0)) step = -1;
  if (pressed(1, running_ ? "pause" : "run", running_ ? Icon::pause : Icon::play, last > 0)) {
    running_ = !running_;
    if (shown_ == last) shown_ = 0;
  }
  if (pressed(2, "next", Icon::forward, shown_ < last)) step = 1;
  shown_ += step;
  running_ = running_ && step == 0;
  return said;
}

}  // namespace kavics::coins
