#include "games/triangle/view/meter.h"

#include "games/triangle/view/figure.h"
#include "ui/widgets/icon.h"

namespace kavics::triangle {

void show_meter(Ui& ui, Rect rect, double share, double goal, std::optional<double> best) {
  rect = Rect::around(rect.centre(), std::min(rect.w, 560.f), kMeterHeight);
  const std::string record = best ? ui.say("triangle.best", {{"share", share_text(ui, *best)}}) : "";
  const std::string aim = goal_text(ui, goal);
  const std::string spoken =
      ui.say("triangle.meter", {{"share", share_text(ui, share, goal)}, {"goal", aim}});
  ui.describe("triangle/meter", Role::image, trimmed(concat({spoken, " ", record})), rect);

  Rect ends = rect;
  ui.paint.text(ends.cut_left(34).at(0, 0.5f), ui.catalogue.decimal(0.5, 1), kCaption, ui.theme.muted, 0);
  ui.paint.text(ends.cut_right(62).at(1, 0.5f), ui.say("triangle.limit"), kCaption, ui.theme.gold_ink, 1);
  const Rect bar = Rect::around(ends.centre(), ends.w, 14);
  const auto at = [&](double value) {
    return bar.at(unit_clamp(static_cast<float>((value - 0.5) / (kLimit - 0.5))), 0.5f);
  };
  const float grown = ease_out(ui.motion.appear("triangle/meter", kSlow, kSlow));
  ui.paint.fill(bar, ui.theme.well, bar.h / 2);
  ui.paint.fill({bar.x, bar.y, std::max((at(share).x - bar.x) * grown, bar.h), bar.h},
                share >= goal ? kGold : ui.theme.first, bar.h / 2);

  const Point post = at(goal);
  ui.paint.line(post - Point{0, 7}, post + Point{0, 11}, ui.theme.ink, 2);
  star(ui, post + Point{-14, 22}, 8, kGold);
  ui.paint.text(post + Point{-3, 22}, aim, kCaption, ui.theme.ink, 0);
  if (!best) return;
  const Point mark = at(*best) - Point{0, 7};
  const Point pointer[] = {mark, mark + Point{-6, -8}, mark + Point{6, -8}};
  ui.paint.polygon(pointer, ui.theme.ink);
  const float half = ui.paint.width(record, kCaption) / 2;
  ui.paint.text({std::max(std::min(mark.x, rect.right() - half), rect.x + half), mark.y - 18}, record,
                kCaption, ui.theme.ink);
}

}  // namespace kavics::triangle
