#pragma once

#include "games/triangle/model/folding.h"
#include "play/scene.h"

namespace kavics::triangle {

// The desk on which a sheet is drawn, inspected and folded, in Play and in the tasks.
struct SheetScene {
  enum class Doing : uint8_t {
    designing,   // a change is an edit that gives the new sides
    inspecting,  // the computer tries the three folds
    choosing,    // a person is to fold it
    folded,
  };

  Action show(Ui& ui, Rect area) const;

  Sides sides;
  Doing doing = Doing::designing;
  int fold = 0;
  // With a goal the share is shown on a meter, beside one's best.
  std::optional<double> goal;
  std::optional<double> best;
  // The three folds stand side by side under the sheet.
  bool compares = false;
  // Sheets folded rightly in a row, of so many.
  int streak = 0;
  int sheets = 0;
  // The step of the hint, and the sheet that a designer's hints lead to.
  int hint = 0;
  Sides example{};
};

// The stage round a sheet, which gets the taps that miss its controls.
Stage lay_desk(Ui& ui, Rect& area, const Sides& sides);
// The fold whose dashed line a finger has touched.
std::optional<int> bisector_near(const Corners& corners, Point finger);

}  // namespace kavics::triangle
