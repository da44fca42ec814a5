#pragma once

#include "games/triangle/view/drawing.h"
#include "ui/widgets/flow.h"

namespace kavics::triangle {

// The stage on which a sheet is drawn, inspected and folded, in Play and in a task.
class Desk {
 public:
  Desk(Ui& ui, Rect stage, const Sides& sides);

  // What is left of the stage.
  Rect& area() { return area_; }

  // Each of these fills that. This one returns whether the sheet has just been handed in.
  bool design(Drawing& drawing);
  // The computer tries the three folds.
  void inspect(const Drawing& drawing);
  // Returns the fold that a person has just chosen.
  std::optional<int> choose_fold(const Drawing& drawing);
  void show_fold(const Drawing& drawing, int fold, double goal = kGoal);

  // Take their room off the top and the bottom.
  Rect cut_meter();
  Rect cut_action();
  // The one thing to do next, in the middle of `row`.
  bool go(Rect row, std::string_view key, bool enabled = true);

 private:
  Corners lay(const Drawing& drawing);

  Ui& ui_;
  Ui::Group group_;
  Rect area_;
};

// Some sheet, before and after a fold.
void show_example(Ui& ui, Flow& flow);
// A line of a list of sheets: its sides and what it kept.
void list_sheet(Ui& ui, Flow& flow, const Round& folded, bool has_star, double goal = kGoal);

}  // namespace kavics::triangle
