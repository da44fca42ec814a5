#pragma once

#include "games/dobble/view/hand.h"
#include "games/dobble/view/seats.h"
#include "games/dobble/view/setup.h"
#include "play/scene.h"

namespace kavics::dobble {

// The cards of one race on the screen.
class Table {
 public:
  Table(const Race& race, const Setup& setup, uint32_t seed);

  Cards& cards() { return cards_; }
  const Cards& cards() const { return cards_; }

  // Face down nothing can be answered. Any answer is an edit, until one is found to be the first right one.
  Action show(Ui& ui, Rect area, bool face_up);
  // Whether the first cards have their pictures and their layouts. Until then all lie face down.
  bool is_dealt() const { return is_dealt_; }
  // Queues every card that is still to come, so that no layout competes with a card in flight.
  void look_ahead();

  Disc middle() const { return seats_.middle; }
  std::string player_name(const Catalogue& strings, int player) const;
  // What has just happened, for a screen reader.
  std::string news(const Ui& ui) const;
  // The symbol of the last move, and the name of each of its faces.
  int last_match() const;
  std::string last_match_name() const;

 private:
  // A card is turned over as it is played, so that the middle shows the other faces of pairs.
  int middle_side(int depth = 0) const { return cards_.reverse(race_.middle(depth)); }
  int meant_by(int player, int symbol) const;
  // Fetches and queues the cards that lie on top. Returns whether they can be shown.
  bool deal(Ui& ui);
  // Queues both sides of the cards at this depth of the hands.
  void want_hands(int depth);
  void show_middle(Ui& ui);
  // Returns whether the player gave an answer.
  bool show_hand(Ui& ui, int player, bool face_up);
  void show_score(Ui& ui, int player) const;
  // The move of whoever was first, once that is certain.
  std::string judge(Ui& ui);

  const Race& race_;
  Cards cards_;
  int people_;
  uint32_t seed_;
  Seats seats_;
  Hand hands_[kMostPlayers];
  Referee referee_;
  bool is_dealt_ = false;
  bool has_looked_ahead_ = false;
};

}  // namespace kavics::dobble
