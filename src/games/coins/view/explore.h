#pragma once

#include "games/coins/view/tools.h"
#include "ui/explorer.h"

namespace kavics::coins {

class CoinsExplore final : public Explorer {
 public:
  explicit CoinsExplore(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage) override;
  void controls(Ui& ui, Flow& flow) override;
  void save_settings(Link& link) const override;

  void set_table(Table table);
  void choose_unwinnable(Ui& ui, Flow& flow);

  Knowledge knowledge_;
  PlanTool plan_;
  GraphTool graph_;
  // Keeps its last table while the others have one with a sure plan.
  HoldOutTool hold_out_{3};
};

}  // namespace kavics::coins
