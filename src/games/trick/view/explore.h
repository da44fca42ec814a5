#pragma once

#include "games/trick/model/method.h"
#include "ui/explorer.h"

namespace kavics::trick {

class Explore : public Explorer {
 public:
  explicit Explore(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage) override;
  void controls(Ui& ui, Flow& flow) override;
  void save_settings(Link& link) const override;
  std::vector<Made> made_in(const Fields& fields) const override;
  void show_dealing(Ui& ui, Flow& flow);
  void show_numbers(Ui& ui, Flow& flow);

  Method method_;
  Cards pair_;
  Cards hand_;
  int order_;
  std::vector<int> numbers_;
  std::vector<int> typed_;  // may repeat a number, which `numbers_` never does
  std::vector<int> own_;    // the numbers that dealing has replaced, if it has
  int deck_;
};

}  // namespace kavics::trick
