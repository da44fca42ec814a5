#pragma once

#include <optional>

#include "games/coins/model/table.h"
#include "ui/ui.h"

namespace kavics::coins {

// A row of cards that ends in the goal. Each shows a way that the coins may lie, and is lit while it is
// possible. Where the table turns, the cards are the patterns from the hardest to the easiest, and the flip
// that leads from one to the next can stand between them.
struct Ladder {
  struct Card {
    // Before the last flip, and after it.
    Coins was = 0;
    Coins is = 0;
    bool was_possible = false;
    bool is_possible = false;
    // A bit for each card that the last flip can have made of it. The bit after the last card is the goal.
    unsigned leads_to = 0;
  };

  // A flip that made a harder pattern of a card, or left it as it was.
  struct Setback {
    int from = 0;
    int to = 0;
    Coins flip = 0;
  };

  // `flipped` and then `settled` run from 0 to 1 while the last flip is shown.
  void show(Ui& ui, Rect row, const Table& table, float flipped, float settled) const;

  std::vector<Card> cards;
  bool has_steps = false;
  // How many of the steps show their flip, counted from the goal.
  int found = 0;
  bool found_fades = false;
  bool is_won = false;
  // A hint: the card to beat next, and whether its odd coins are picked out.
  int target = -1;
  bool rings_target = false;
  std::optional<Setback> setback;
};

}  // namespace kavics::coins
