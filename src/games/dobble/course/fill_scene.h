#pragma once

#include "games/dobble/course/marks.h"
#include "games/dobble/model/growing.h"
#include "play/scene.h"

namespace kavics::dobble {

// The open card with its empty places, a thread from it to each card that is finished, and a tray of symbols.
struct FillScene {
  Action show(Ui& ui, Rect area) const;

  const Growing& deck;
  int round = 0;
  int rounds = 0;
  // The card in the middle. It stays there for a moment once it is full.
  int middle = 0;
  // The whole deck is laid out as a prize.
  bool is_built = false;
  bool is_over = false;
  // The wrong symbols that have been tried in this place. The last of them lies on the card.
  Card tried;
  // Whether the middle card's last symbol has come from the tray.
  bool has_put = false;
  int hint = 0;

 private:
  Card middle_card() const;
  // The wrong symbol on the middle card is on as many cards as it can be.
  bool is_crowded() const;
  bool is_hinted(int card) const;
  bool is_full() const { return count_of(deck.cards[middle]) == deck.size; }
  int show_tray(Ui& ui, Rect rect, const Gallery& gallery) const;
  void show_other(Ui& ui, const Gallery& gallery, int card, Disc disc, Disc centre) const;
  void show_middle(Ui& ui, const Gallery& gallery, Disc disc, Rect tray) const;
  void show_whole_deck(Ui& ui, Rect area, const Gallery& gallery) const;
};

}  // namespace kavics::dobble
