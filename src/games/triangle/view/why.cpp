#include "course/why.h"
#include "games/triangle/view/drawing.h"
#include "games/triangle/view/game.h"
#include "games/triangle/view/ratios.h"
#include "ui/widgets/slider.h"

namespace kavics::triangle {
namespace {

constexpr Step kSteps[] = {
    Step::prediction("1", 3, 2),
    Step::prediction("2", 3, 2),
    Step::prediction("3", 3, 2).formerly("kind=fold&sides=10-15-21&sheets=1"),
    Step::prediction("4", 3, 2).formerly("kind=balance&sides=16-x-36"),
    Step::prediction("5", 3, 3).formerly("kind=stretch&a=10"),
    Step::prediction("6", 4, 4),
    Step::prediction("7", 4, 4),
    Step::task_alone("8", "kind=keep&share=0.616..617"),
};

void right_angle(Ui& ui, Point foot, Point towards, Point along) {
  const auto arm = [&](Point to) { return polar(std::atan2(to.y - foot.y, to.x - foot.x), 9); };
  const Point mark[] = {foot + arm(towards), foot + arm(towards) + arm(along), foot + arm(along)};
  ui.paint.polyline(mark, ui.theme.ink, 1.5f);
}

class TriangleWhy final : public Why {
 public:
  explicit TriangleWhy(const Start& start) : Why(start, kSteps) {}

 private:
  std::string figure(Ui& ui, Rect stage, int step) override {
    if (is_asking() && step <= 4) {
      step == 4 ? show_two_folds(ui, stage, whole_sides(16, 30, 36), false)
                : show_unfolded(ui, stage, step == 3);
      return {};
    }
    switch (step) {
      case 1:
        return folding(ui, stage);
      case 2:
        return equal_heights(ui, stage);
      case 3:
        return three_folds(ui, stage);
      case 4:
        return middle_side(ui, stage);
      case 5:
        return hinged_sides(ui, stage, ratio_, is_asking());
      case 6:
        return crossing_curves(ui, stage, ratio_, is_asking());
      default:
        return ever_flatter(ui, stage, flatness_, is_asking());
    }
  }

  // A figure begins with the sheet of its question, as that was answered.
  void enter(int step) override {
    drawing_.set(step == 3 ? whole_sides(10, 15, 21) : whole_sides(4, 7, 8));
    turned_ = 0;
    middle_ = 60;
    ratio_ = step == 5 ? 160 : 130;
  }

  void keep(Dials& dials, int /*step*/) override {
    const std::optional<std::string> text = dials.keep_text("sides", write_sides(drawing_.sides()));
    if (const Result<Sides> sides = read_sides(text.value_or(""))) drawing_.set(*sides);
  }

  // The sheet of the first three questions, which cannot be changed.
  void show_unfolded(Ui& ui, Rect stage, bool has_two_folds) const {
    const Corners corners = drawing_.place(ui, stage);
    draw_folded(ui, corners, 2, 0, 0);
    if (has_two_folds) draw_bisector(ui, corners, 0, kRust);
    name_sides(ui, corners, drawing_.sides(), stage);
    ui.describe("triangle/sheet", Role::image, sheet_name(ui, drawing_.sides()), stage);
  }

  std::string folding(Ui& ui, Rect stage) {
    constexpr int kFlat = 18;
    const Rect control = cut_slider(stage);
    const Corners corners = drawing_.follow(ui, stage);
    const float turned = ui.motion.ease("triangle/turned", static_cast<float>(turned_) / kFlat);
    draw_folded(ui, corners, 2, turned, ui.motion.ease("triangle/cut", turned_ == kFlat ? 1 : 0, kSlow));
    drawing_.show_handles(ui, corners);
    turned_ = slider(ui, control,
                     {"triangle/angle", ui.say("triangle.why.angle"),
                      ui.say("triangle.why.degrees", {{"angle", turned_ * 10}}), turned_, 0, kFlat});
    if (turned_ < kFlat) return {};
    return ui.say("triangle.why.covered", {{"share", share_text(ui, kept(drawing_.sides(), 2))}});
  }

  std::string equal_heights(Ui& ui, Rect stage) {
    const Corners corners = drawing_.follow(ui, stage);
    const Sides& sides = drawing_.sides();
    const Crease crease = crease_of(corners, 2);
    for (int side = 0; side < 2; ++side) {
      const Point tip = corners[1 - side];
      const Colour colour = ui.theme.of(static_cast<Side>(side));
      const Corners part{crease.corner, crease.foot, tip};
      ui.paint.polygon(part, colour.faded(0.2f));
      ui.paint.line(crease.foot, tip, ui.theme.muted, 1.5f);
      ui.paint.line(crease.corner, tip, colour, 5);

      const Point foot = projected(crease.foot, crease.corner, tip);
      if (distance(crease.corner, foot) > distance(crease.corner, tip))
        ui.paint.dashes(tip, foot, colour, 1.5f);
      ui.paint.line(crease.foot, foot, ui.theme.ink, 2);
      right_angle(ui, foot, crease.foot, crease.corner);
      const Point middle = mix(crease.foot, foot, 0.5f);
      ui.paint.disc(middle, 11, ui.theme.card);
      ui.paint.text(middle, ui.say("triangle.why.height"), kCaption, ui.theme.ink);
      name_side(ui, corners, side, side_text(ui, sides, side), stage);
    }
    draw_bisector(ui, corners, 2, ui.theme.muted);
    ui.paint.disc(crease.foot, 5, ui.theme.ink);
    drawing_.show_handles(ui, corners);
    return ui.say("triangle.why.areas", {{"a", length_text(ui, sides[0])},
                                         {"b", length_text(ui, sides[1])},
                                         {"larger", length_text(ui, std::max(sides[0], sides[1]))},
                                         {"share", share_text(ui, kept(sides, 2))}});
  }

  std::string three_folds(Ui& ui, Rect stage) {
    const Rect folds = cut_folds(stage);
    const Corners corners = drawing_.follow(ui, stage);
    const Sides& sides = drawing_.sides();
    draw_metal(ui, corners);
    draw_bisector(ui, corners, best_fold(sides), kRust);
    name_sides(ui, corners, sides, stage);
    drawing_.show_handles(ui, corners);
    show_folds(ui, folds, corners, sides);
    return say_of_fold(ui, "triangle.office_folds", sides, best_fold(sides));
  }

  std::string middle_side(Ui& ui, Rect stage) {
    const Rect control = cut_slider(stage);
    const Sides sides{16 * kUnit, 4 * middle_ * kUnit / 10, 36 * kUnit};
    show_two_folds(ui, stage, sides, true);
    middle_ = slider(ui, control,
                     {"triangle/middle", ui.say("triangle.side", {{"side", "b"}}), side_text(ui, sides, 1),
                      middle_, 51, 90});
    return ui.say(kept(sides, 0) == kept(sides, 2) ? "triangle.why.balanced" : "triangle.office_leaves",
                  {{"share", share_text(ui, sides, best_fold(sides))}});
  }

  Drawing drawing_{whole_sides(4, 7, 8)};
  int turned_ = 0;    // tens of degrees
  int middle_ = 0;    // in steps of 0.4
  int ratio_ = 0;     // hundredths
  int flatness_ = 1;  // which of the Fibonacci sheets
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<TriangleWhy>(start); }

}  // namespace kavics::triangle
