#pragma once

#include "course/why.h"
#include "games/queen/view/figures.h"

namespace kavics::queen {

class QueenWhy final : public Why {
 public:
  explicit QueenWhy(const Start& start) : Why(start, "queen", 7) {}

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  std::string two_heaps(Ui& ui, Rect stage);
  std::string two_lists(Ui& ui, Rect stage, bool by_formula);
  std::string densities(Ui& ui, Rect stage);
  std::string counting(Ui& ui, Rect stage);

  SieveFigure sieve_;
  MapFigure map_{40};
  Camera camera_;
  Cursor cursor_;
  Square queen_{4, 7};
  int pairs_ = 3;
  int stride_ = 1500;  // in thousandths
  int bound_ = 12;
};

}  // namespace kavics::queen
