#pragma once

#include "course/why.h"
#include "games/split/view/figures.h"

namespace kavics::splitting {

class SplitWhy final : public Why {
 public:
  explicit SplitWhy(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;
  void keep(Dials& dials, int step) override;
  std::string parity(Ui& ui, Rect stage);
  std::string copying(Ui& ui, Rect stage);
  std::string two_heaps(Ui& ui, Rect stage);
  // A heap with the cuts made so far. Returns a gap that has just been tapped.
  std::optional<int> cut_heap(Ui& ui, Rect rect, std::string_view id, int size, bool copied) const;
  void restart_button(Ui& ui, Rect& stage);

  std::vector<int> cuts_;
  Problem refusal_;
  int heap_ = 0;
  int other_heap_ = 6;
  Survey survey_;
  Plot plot_;
};

}  // namespace kavics::splitting
