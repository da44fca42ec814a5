#pragma once

#include "games/dobble/course/marks.h"
#include "play/scene.h"

namespace kavics::dobble {

// The action by which Pebble takes a pair.
inline constexpr std::string_view kPebbleMove = "pebble";

// Pairs go round the deck, and each new card takes the place of the older one.
inline const Card& card_at(const Deck& deck, int dealt) { return deck[dealt % deck.size()]; }
inline int match_of(const Deck& deck, int pair) {
  return shared(card_at(deck, pair), card_at(deck, pair + 1))[0];
}
std::string spoken_card(const Catalogue& strings, const Deck& deck, int dealt);

// Two cards, the pairs that have been won, and in a race Pebble on its way to the next.
struct MatchScene {
  Action show(Ui& ui, Rect area) const;

  const Deck& deck;
  uint32_t seed = 0;
  int pair = 0;
  // The match is ringed, as the last of the task or as one that Pebble has taken.
  bool is_over = false;
  bool is_snatched = false;
  // A symbol, or 0.
  int missed = 0;
  // How many symbols of each card a hint leaves to choose from, or 0.
  int left = 0;
  int wanted = 0;
  int mine = 0;
  int pebbles = 0;
  bool was_pebbles = false;
  bool has_rival = false;
  // Pebble has won the race, and the next waits for the gold button.
  bool is_lost = false;
  // Milliseconds for each of Pebble's hops. With 0 it sits still.
  float hop = 0;

 private:
  int show_card(Ui& ui, int dealt, Disc disc, Cards& cards) const;
  // Returns whether Pebble has arrived.
  bool show_pebble(Ui& ui, Rect track) const;
  void draw_won_card(Ui& ui, Cards& cards, Disc from, Disc beside, Disc slot) const;
};

}  // namespace kavics::dobble
