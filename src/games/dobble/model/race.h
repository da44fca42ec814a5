#pragma once

#include "core/players.h"
#include "games/dobble/model/deck.h"

namespace kavics::dobble {

inline constexpr int kMostPlayers = 4;

// One game: who holds which cards. Everyone gets equally many, and any left over lie under the middle one.
class Race {
 public:
  // Uses `cards` of the deck, at least one more than there are players.
  Race(Deck deck, int cards, int players, uint32_t seed);

  const Deck& deck() const { return deck_; }
  int players() const { return count_of(hands_); }
  int left(int player) const { return count_of(hands_[player]); }
  // Cards are places in the deck, and -1 is none. `depth` counts down from the top.
  int hand(int player, int depth = 0) const;
  int middle(int depth = 0) const;
  // The symbol that the player's top card shares with the middle one.
  int match(int player) const;
  std::optional<int> winner() const;

  const std::vector<std::string>& moves() const { return moves_; }
  int ply() const { return count_of(moves_); }
  int last_mover() const { return last_mover_; }

  // Puts the player's top card on the middle.
  void advance(int player);
  // "0-17", by one of the first `allowed` players.
  Problem play(std::string_view move, int allowed);

 private:
  Deck deck_;
  std::vector<std::vector<int>> hands_;
  std::vector<int> pile_;
  std::vector<std::string> moves_;
  int last_mover_ = -1;
};

// How many milliseconds the computer looks at a new middle card before it finds its match.
float search_time(Opponent speed, int size, uint32_t seed, int ply);

// A right answer, and when the finger that gave it landed.
struct Claim {
  int player = 0;
  double began = 0;
};
// The earliest claim's player. Lots are drawn for a tie, since a browser lists touches in a fixed order.
int first_claimant(const std::vector<Claim>& claims, uint32_t seed, int ply);

}  // namespace kavics::dobble
