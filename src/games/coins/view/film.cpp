#include "games/coins/view/film.h"

namespace kavics::coins {
namespace {

constexpr int kLongestTrail = 3;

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

}  // namespace kavics::coins
