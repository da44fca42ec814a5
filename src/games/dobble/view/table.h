#pragma once

#include "games/dobble/model/race.h"
#include "games/dobble/model/symbols.h"
#include "games/dobble/view/seats.h"

namespace kavics::dobble {

// The cards of one race on the screen, and the fingers and keys that answer on them.
class Table {
 public:
  Table(const Deck& deck, const Symbols& symbols, int cards, int people, uint32_t seed);

  Race& race() { return race_; }
  const Race& race() const { return race_; }
  Cards& cards() { return cards_; }
  const Cards& cards() const { return cards_; }

  // Face down nothing can be answered. Returns whether someone gave an answer, right or wrong.
  bool show(Ui& ui, Rect area, bool face_up);
  Disc middle() const { return seats_.middle; }
  std::string player_name(const Ui& ui, int player) const;
  // What has just happened, for a screen reader.
  std::string news(const Ui& ui) const;

 private:
  struct Player {
    double locked_until = 0;
    int cursor = -1;  // among the symbols, clockwise; -1 until the player's keys are used
    int missed = 0;   // the symbol of the wrong answer
  };

  void show_middle(Ui& ui);
  void show_hand(Ui& ui, int player, bool face_up);
  void show_score(Ui& ui, int player, Rect area) const;
  void take_taps(Ui& ui, int player, const std::vector<int>& places);
  void take_keys(Ui& ui, int player, const std::vector<int>& places);
  void answer(Ui& ui, int player, int symbol, double began, double time);
  void judge(Ui& ui);

  Race race_;
  Cards cards_;
  int people_;
  uint32_t seed_;
  Seats seats_;
  Player players_[kMostPlayers];
  std::vector<Claim> claims_;
  double judge_at_ = 0;
  int seen_ply_ = -1;
  double changed_at_ = 0;  // when the middle card last changed
  bool has_moved_ = false;
  bool answered_ = false;
  bool finger_down_ = false;
};

// The keys for going back, answering and going on, such as "A S D".
std::string key_names(int player);

}  // namespace kavics::dobble
