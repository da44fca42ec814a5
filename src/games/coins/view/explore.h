#pragma once

#include "games/coins/course/plan_task.h"
#include "games/coins/view/graph_tool.h"
#include "ui/explorer.h"

namespace kavics::coins {

class CoinsExplore final : public Explorer {
 public:
  explicit CoinsExplore(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage) override;
  void controls(Ui& ui, Flow& flow) override;
  void save_settings(Link& link) const override;
  std::vector<Made> made_in(const Fields& fields) const override;

  void set_table(Table table);
  void set_plan(const Plan& plan);
  void plan_controls(Ui& ui, Flow& flow);
  void escape_controls(Ui& ui, Flow& flow);

  Knowledge knowledge_;
  // Each number of coins keeps its own plan.
  std::array<Plan, kMostCoins + 1> plans_;
  // What was taken off the end of each. It can be put back until a new flip takes its place.
  std::array<Plan, kMostCoins + 1> removed_;
  std::optional<PlanTask> planning_;
  GraphTool graph_;
  // It keeps its last table while the others have one with a sure plan.
  Knowledge unwinnable_{Table{3}};
  std::unique_ptr<Task> escape_;
};

}  // namespace kavics::coins
