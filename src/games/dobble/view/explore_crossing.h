#pragma once

#include "core/key.h"
#include "games/dobble/view/plane.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

// Links count cards from 0, and the screen counts them from 1.
inline constexpr Key kPickedCards = Key::text("lines", Key::Role::progress);
inline constexpr Key kPickedSymbols = Key::text("points", Key::Role::progress);

enum class Figure : uint8_t { fano, grid, matrix };

// Two cards and their symbol, or two symbols and their card: on the Fano plane, the grid or the matrix.
class Crossing {
 public:
  Crossing(Fields& fields, Figure figure, int size);

  void save(Link& link) const;
  Cards& cards() { return cards_; }

  std::string figure(Ui& ui, Rect stage);
  void controls(Ui& ui, Flow& flow);
  void notes(Ui& ui, Flow& flow) const;

 private:
  const Deck& deck() const { return cards_.deck(); }

  void pick_card(int card);
  void pick_symbol(int symbol);
  void show_legend(Ui& ui, Rect rect) const;
  void show_matrix(Ui& ui, Rect rect);
  // The cards in a row, a page at a time.
  void show_strip(Ui& ui, Rect rect);
  std::string remark(const Catalogue& strings) const;

  Figure figure_;
  Cards cards_;
  Marks marks_;
  // The strip is turned to the page that has this card.
  int turned_to_ = 0;
};

}  // namespace kavics::dobble
