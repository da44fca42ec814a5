#pragma once

#include "games/dobble/model/referee.h"
#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// The keys for going back, answering and going on, such as "A S D".
std::string key_names(int player);

// A person's top card as something to answer on: by a finger, the mirror, or the player's own three keys.
class Hand {
 public:
  struct Shown {
    int player = 0;
    std::string name;
    int card = 0;
    Disc disc;
    bool is_locked = false;
  };

  // Adds the symbols to the mirror, and rings the one that the keys are on.
  std::optional<Answer> listen(Ui& ui, Cards& cards, const Shown& shown);
  bool is_touched() const { return is_touched_; }
  bool uses_keys() const { return cursor_ >= 0; }

 private:
  std::optional<Answer> take_taps(Ui& ui, Cards& cards, const Shown& shown, const std::vector<int>& places);
  // Returns whether the answering key was pressed on a symbol.
  bool take_keys(Ui& ui, int player, int symbols);

  int cursor_ = -1;                 // among the symbols, clockwise; -1 until the keys are used
  std::optional<double> keyed_at_;  // of the last answer, until the ring moves
  bool is_touched_ = false;
};

}  // namespace kavics::dobble
