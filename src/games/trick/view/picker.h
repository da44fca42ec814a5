#pragma once

#include "games/trick/model/card.h"
#include "ui/ui.h"

namespace kavics::trick {

inline std::string id_of(Card card) { return concat({"trick/card-", write_card(card)}); }

// The whole deck to pick from, or one suit at a time where 52 cards would be too small to touch.
class Picker {
 public:
  // Takes its room off the bottom of `area`. Returns the card that was tapped, even one of those `taken`.
  std::optional<Card> show(Ui& ui, Rect& area, const Cards& taken);
  // Where the last card was picked up.
  std::optional<Point> source() const { return source_; }

 private:
  bool show_card(Ui& ui, Rect cell, Card card, bool is_taken);
  void show_suits(Ui& ui, Rect row);

  int suit_ = 0;
  std::optional<Point> source_;
};

}  // namespace kavics::trick
