#pragma once

#include "games/dobble/model/race.h"

namespace kavics::dobble {

// A symbol that a player points at, with the times at which the finger landed and lifted.
struct Answer {
  int symbol = 0;
  double began = 0;
  double ended = 0;
  bool is_echo = false;  // the second half of a double press of a player's own key
};

// Decides who was first and who is locked out. Times are milliseconds, on the caller's clock.
class Referee {
 public:
  // Call it before any answer is heard, so that it knows when the middle card changed.
  void watch(const Race& race, double now);
  // Whether a card has been played while it watched.
  bool has_seen_move() const { return has_seen_move_; }

  // Returns whether the answer counted, as right or as wrong.
  bool hear(const Race& race, int player, Answer answer, double now);
  double locked_until(int player) const { return locked_until_[player]; }
  // The symbol of the player's last wrong answer.
  int missed(int player) const { return missed_[player]; }

  // The right answers to this middle card.
  const std::vector<Claim>& claims() const { return claims_; }
  // Until then they wait for fingers that are still down, which may have landed sooner.
  double photo_finish() const { return photo_finish_; }
  void drop_claims() { claims_.clear(); }

 private:
  double locked_until_[kMostPlayers] = {};
  int missed_[kMostPlayers] = {};
  std::vector<Claim> claims_;
  double photo_finish_ = 0;
  int seen_ply_ = -1;
  double changed_at_ = 0;
  bool has_seen_move_ = false;
};

}  // namespace kavics::dobble
