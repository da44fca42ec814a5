// The stage of Play: the sheet as it is drawn, inspected and folded.
#include "games/triangle/view/desk.h"
#include "games/triangle/view/meter.h"
#include "games/triangle/view/play.h"

namespace kavics::triangle {

void TriangleStage::show(Ui& ui, Rect stage, PlayContext& play) {
  const std::optional<Sides> record = best(play.record.storage());
  if (shows_best_ && record) return show_best(ui, stage, *record);

  Desk desk(ui, stage, drawing_.sides());
  if (!round_.handed_in) {
    const Sides before = drawing_.sides();
    const bool is_handed_in = desk.design(drawing_);
    if (drawing_.sides() != before) play.record.note_change();
    if (is_handed_in) play.play(write_sides(drawing_.sides()));
    return;
  }
  if (!round_.fold && !is_computer_due()) {
    if (const std::optional<int> fold = desk.choose_fold(drawing_)) play.play(kSideNames[*fold]);
    return;
  }
  const Rect meter = desk.cut_meter();
  const Rect action = desk.cut_action();
  if (!round_.fold) return desk.inspect(drawing_);
  desk.show_fold(drawing_, *round_.fold);
  show_meter(ui, meter, round_.share(), kGoal, record ? std::optional(least_kept(*record)) : std::nullopt);
  if (desk.go(action, is_designer() ? "triangle.again" : "triangle.next")) go_again(ui, play);
}

void TriangleStage::show_best(Ui& ui, Rect stage, const Sides& sides) {
  Desk desk(ui, stage, sides);
  show_meter(ui, desk.cut_meter(), least_kept(sides), kGoal, least_kept(sides));
  const Rect action = desk.cut_action();
  desk.show_fold(Drawing(sides), best_fold(sides));
  if (desk.go(action, "triangle.best_back")) shows_best_ = false;
}

}  // namespace kavics::triangle
