#pragma once

#include "duel/duel.h"
#include "play/playable.h"

namespace kavics {

inline constexpr int kChallengeWins = 3;
inline constexpr Key kChallenge = Key::number("challenge", Key::Role::personal, 0, kChallengeWins - 1, 0);

// How far a challenge has come. Only a link can begin one.
struct Run {
  int wins = 0;  // before this game
  // Some of it was only claimed by a link, so it earns no badge.
  bool is_borrowed = false;

  static std::optional<Run> read(const Opening& opening);
  void save(Link& link) const;
  bool is_last_game() const { return wins == kChallengeWins - 1; }
  Phrase after_win() const;
};

// A fresh position against the perfect computer. In about two of five, Second can win, if the rules have
// such starts.
Duel challenge_duel(const Duel& like, uint32_t seed);

}  // namespace kavics
