#pragma once

#include "games/trick/view/table.h"

namespace kavics::trick {

// What lies on the felt, both in Play and in the tasks.

// Each card glides from wherever it last lay.
inline void lay_on_table(Ui& ui, const Laid& laid) { lay_card(ui, concat({"trick/", laid.card}), laid); }

struct Four {
  Method method = Method::suit;
  Shown shown{};
  bool tagged = false;
  Cards lit;
  std::optional<Point> from;
};
void show_four(Ui& ui, const Row& row, const Four& four);
// The fifth card, face down.
void show_unknown(Ui& ui, const Row& row);
// A card that someone has named, over the string `who`.
void show_said(Ui& ui, Rect rect, Card card, std::string_view who);

struct Laying {
  Cards hand;
  Cards laid;
  Cards lit;
  bool numbered = false;
  // Whether laying a card down is a move by itself.
  bool makes_moves = true;
};
// Two rows that can be touched.
inline constexpr float kLeastLayingHeight = 2 * kLeastRowHeight;
// The assistant's hand under four places, or in one row where `area` is too low. Returns the card that was
// tapped.
std::optional<Card> show_laying(Ui& ui, Rect area, const Laying& laying);

}  // namespace kavics::trick
