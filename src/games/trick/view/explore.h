#pragma once

#include "games/trick/model/method.h"
#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics::trick {

class Explore : public Activity {
 public:
  explicit Explore(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;

 private:
  enum class Tool : uint8_t { clock, orders, big, limit };

  std::string show_figure(Ui& ui, Rect rect);
  void show_numbers(Ui& ui, Flow& flow);

  Tool tool_;
  Method method_;
  Cards pair_;
  Cards hand_;
  int order_;
  std::vector<int> numbers_;
  std::vector<int> typed_;  // may repeat a number, which `numbers_` never does
  int deck_;
};

}  // namespace kavics::trick
