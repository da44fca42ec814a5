#pragma once

#include "course/task.h"
#include "games/triangle/view/drawing.h"

namespace kavics::triangle {

// What every task about a sheet has.
class SheetTask : public Task {
 public:
  std::vector<std::string> rules(const Ui& ui) const override;
  // What the task is about, over a picture of a fold.
  bool show_notes(Ui& ui, Flow& flow) const override;

 protected:
  explicit SheetTask(const Posing& posing) : Task(posing) {}

  // The link's `sides`, or `fallback` without them.
  static Sides read_start(Fields& fields, const Sides& fallback);
};

}  // namespace kavics::triangle
