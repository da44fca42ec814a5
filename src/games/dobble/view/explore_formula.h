#pragma once

#include "core/key.h"
#include "games/dobble/model/deck.h"
#include "games/dobble/model/recipe.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

inline constexpr Key kFormulaCard = Key::number("x", Key::Role::progress, 0, kMostSymbols - 1, 0);
inline constexpr Key kFormulaPlace = Key::number("y", Key::Role::progress, 1, kSize.most, 3);
inline constexpr Key kFormulaRival = Key::number("other", Key::Role::progress, 0, kMostSymbols - 1, 0);

// The published formula at work, and every pair of its cards beside those of the field, if there is one.
class Formula {
 public:
  Formula(Fields& fields, int size);

  void save(Link& link) const;
  std::string figure(Ui& ui, Rect stage);
  void controls(Ui& ui, Flow& flow);
  void notes(Ui& ui, Flow& flow) const;

 private:
  int last() const { return full_count(size_) - 1; }

  std::string working(const Catalogue& strings) const;
  void show_working(Ui& ui, Rect& stage) const;
  void show_side(Ui& ui, Rect rect, int side);
  void show_pair(Ui& ui, Rect rect, const Deck& deck) const;
  void show_products(Ui& ui, Rect rect, int side) const;

  int size_;
  Deck decks_[2];
  std::vector<std::pair<int, int>> flaws_[2];
  int x_;
  int y_;
  int other_;
  bool has_working_ = false;  // on the stage; else it goes in the panel
};

}  // namespace kavics::dobble
