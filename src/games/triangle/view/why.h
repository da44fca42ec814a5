#pragma once

#include "course/why.h"
#include "games/triangle/view/drawing.h"

namespace kavics::triangle {

class TriangleWhy : public Why {
 public:
  explicit TriangleWhy(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;
  void keep(Dials& dials, int step) override;

  // The sheet of the first three questions, which cannot be changed.
  void show_unfolded(Ui& ui, Rect stage, bool has_two_folds) const;
  std::string folding(Ui& ui, Rect stage);
  std::string equal_heights(Ui& ui, Rect stage);
  std::string three_folds(Ui& ui, Rect stage);
  std::string middle_side(Ui& ui, Rect stage);
  // why_ratio.cpp
  std::string hinged_sides(Ui& ui, Rect stage);
  std::string crossing_curves(Ui& ui, Rect stage);
  std::string ever_flatter(Ui& ui, Rect stage);
  // Takes the slider for r off the bottom of the stage.
  void choose_ratio(Ui& ui, Rect& stage);

  Drawing drawing_{whole_sides(4, 7, 8)};
  int turned_ = 0;    // tens of degrees
  int middle_ = 0;    // in steps of 0.4
  int ratio_ = 0;     // hundredths
  int flatness_ = 1;  // which of the Fibonacci sheets
};

}  // namespace kavics::triangle
