// The tools of Explore. Each one's show_stage returns a remark on how it stands.
#pragma once

#include <array>

#include "core/fields.h"
#include "games/coins/model/knowledge.h"
#include "games/coins/view/film.h"
#include "ui/widgets/flow.h"

namespace kavics::coins {

// Write a plan, and have it checked against every start and every turn. Each number of coins keeps its own.
class PlanTool {
 public:
  void restore(Fields& fields, const Table& table);
  void save(Link& link, const Table& table) const;
  // The plans stay, but the verdict and the coins that were marked are for the old table.
  void change_table();
  std::string show_stage(Ui& ui, Rect stage, const Table& table);
  void show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge);

 private:
  using Plans = std::array<Plan, kMostCoins + 1>;  // by the number of coins

  void forget_verdict();
  void add_chosen(const Table& table);
  void check(Ui& ui, const Knowledge& knowledge);
  bool has_room(const Table& table) const;

  Plans plans_;
  // What was taken off the end of each plan. It can be put back until a new flip takes its place.
  Plans removed_;
  Coins chosen_ = 0;
  // After a check, one of these: the flips that the plan needs at most, or a game that beats it.
  std::optional<int> sure_within_;
  std::optional<Replay> beating_;
};

// Everything that the blindfolded player can come to know, and the shortest way through it.
class GraphTool {
 public:
  std::string show_stage(Ui& ui, Rect stage, const Knowledge& knowledge);
  void show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge);

 private:
  // The vertices from the start to the certain win; only the start if there is no way.
  std::vector<int> way_;
  int chosen_ = 0;
};

// On a table with no sure plan, a turner who sees each flip coming and never loses.
class HoldOutTool {
 public:
  explicit HoldOutTool(int n);

  int n() const { return knowledge_.table().n; }
  std::string show_stage(Ui& ui, Rect stage);
  void show_controls(Ui& ui, Flow& flow) const;

 private:
  Knowledge knowledge_;
  Belief refuge_;
  Story story_;
  Film film_;
  Coins chosen_ = 0;
};

}  // namespace kavics::coins
