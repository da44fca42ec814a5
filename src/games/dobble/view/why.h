#pragma once

#include "course/why.h"
#include "games/dobble/course/flower.h"
#include "games/dobble/view/plane.h"

namespace kavics::dobble {

// Count to 57, turn cards into lines, add the slopes, and see why a prime matters.
class DobbleWhy : public Why {
 public:
  explicit DobbleWhy(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;
  void keep(Dials& dials, int step) override;

  std::string show_count(Ui& ui, Rect stage, bool of_all);
  void show_branch(Ui& ui, const Flower& flower, int place, bool of_all);
  std::string show_symbols(Ui& ui, Rect stage);
  void show_asked(Ui& ui, Rect stage, int step);
  std::string show_lines(Ui& ui, Rect stage);
  std::string show_slopes(Ui& ui, Rect stage);
  void choose_numbers(Ui& ui, Rect& stage, bool offers_field);
  void set_numbers(int order, bool is_field);

  Gallery gallery_;
  Deck lines_;
  bool is_field_ = false;
  Marks marks_;
};

}  // namespace kavics::dobble
