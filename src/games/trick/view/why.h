#pragma once

#include "course/why.h"
#include "games/trick/model/method.h"

namespace kavics::trick {

class TrickWhy : public Why {
 public:
  explicit TrickWhy(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage, int step) override;
  void enter(int step) override;
  void keep(Dials& dials, int step) override;
  std::string whole_trick(Ui& ui, Rect rect);

  Cards cards_;
  int order_ = 1;
  int deck_ = kDeck;
  int deals_ = 0;
  bool is_turned_ = false;
};

}  // namespace kavics::trick
