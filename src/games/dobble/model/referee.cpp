#include "games/dobble/model/referee.h"

namespace kavics::dobble {
namespace {

constexpr double kLockout = 2000;
constexpr double kPhotoFinish = 80;
// No one can stop a finger that is on its way this soon after the middle card has changed.
constexpr double kReaction = 450;
// A finger that stayed this long was resting, unless it was right.
constexpr double kResting = 700;

}  // namespace

void Referee::watch(const Race& race, double now) {
  if (seen_ply_ == race.ply()) return;
  has_seen_move_ = seen_ply_ >= 0;
  seen_ply_ = race.ply();
  changed_at_ = now;
  claims_.clear();
}

bool Referee::hear(const Race& race, int player, Answer answer, double now) {
  if (answer.began < locked_until_[player]) return false;
  if (answer.symbol == race.match(player)) {
    if (claims_.empty()) photo_finish_ = now + kPhotoFinish;
    claims_.push_back({player, answer.began});
    return true;
  }
  const bool was_right = player != race.last_mover() && answer.began < changed_at_ + kReaction &&
                         has_seen_move_ && holds(race.deck()[race.middle(1)], answer.symbol);
  // The card under the finger has been played since it landed.
  const bool is_stale = has_seen_move_ && player == race.last_mover() && answer.began < changed_at_;
  if (was_right || is_stale || answer.is_echo || answer.ended - answer.began > kResting) return false;
  locked_until_[player] = now + kLockout;
  missed_[player] = answer.symbol;
  return true;
}

}  // namespace kavics::dobble
