#pragma once

#include "course/why.h"
#include "games/queen/view/figures.h"
#include "ui/widgets/slider.h"

namespace kavics::queen {

class QueenWhy final : public Why {
 public:
  explicit QueenWhy(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;
  void keep(Dials& dials, int step) override;
  std::string two_heaps(Ui& ui, Rect stage);
  std::string solving(Ui& ui, Rect stage) const;

  // why_lists.cpp
  void slide(Ui& ui, Rect& stage, const Slider& spec, int& value) const;
  std::string two_lists(Ui& ui, Rect stage, bool by_formula);
  std::string densities(Ui& ui, Rect stage);
  std::string counting(Ui& ui, Rect stage);
  std::string two_shares(Ui& ui, Rect stage, bool rounds);

  SieveFigure sieve_;
  MapFigure map_{40};
  Camera camera_;
  Cursor cursor_;
  Square queen_{4, 7};
  int pairs_ = 0;
  int stride_ = 0;  // in five-hundredths
  int bound_ = 0;
};

}  // namespace kavics::queen
