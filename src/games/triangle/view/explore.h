#pragma once

#include "games/triangle/model/folding.h"
#include "games/triangle/view/drawing.h"
#include "ui/activity.h"

namespace kavics::triangle {

// One sheet with its three folds, beside the map of all sheets.
class Explore : public Activity {
 public:
  explicit Explore(const Start& start) : drawing_(sides_from(start.fields, default_sides())) {}

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override { link.set("sides", write_sides(drawing_.sides())); }
  void report(Report& report) const override;

 private:
  void show_sheet(Ui& ui, Rect rect);
  void show_shapes(Ui& ui, Rect rect);

  Drawing drawing_;
};

}  // namespace kavics::triangle
