#pragma once

#include "games/coins/model/knowledge.h"
#include "games/coins/view/film.h"
#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics::coins {

// Write a plan, and have it checked against every start and every turn.
class PlanTool {
 public:
  void restore(Fields& fields, const Table& table);
  void save(Link& link, const Table& table) const;
  void forget_verdict();
  void show_stage(Ui& ui, Rect stage, const Table& table);
  void show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge);

 private:
  Plan plan_;
  Coins chosen_ = 0;
  Problem verdict_;
  bool is_sure_ = false;
  std::optional<Replay> beating_;
  std::string narration_;
};

// Everything that the blindfolded player can come to know, and the shortest way through it.
class GraphTool {
 public:
  explicit GraphTool(const Knowledge& knowledge);
  void show_stage(Ui& ui, Rect stage, const Knowledge& knowledge);
  void show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge);

 private:
  std::optional<int> next_on_path(int vertex) const;

  BeliefGraph graph_;
  std::vector<int> path_;
  int chosen_ = 0;
};

// On a table with no sure plan, a turner who sees each flip coming and never loses.
class HoldOutTool {
 public:
  explicit HoldOutTool(const Knowledge& knowledge);
  void show_stage(Ui& ui, Rect stage, const Knowledge& knowledge);
  void show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge) const;

 private:
  Belief refuge_;
  Story story_;
  Film film_;
  Coins chosen_ = 0;
};

std::unique_ptr<Activity> open_explore(const Start& start);

}  // namespace kavics::coins
