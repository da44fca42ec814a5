#include "games/triangle/view/scene.h"

#include "games/triangle/view/drawing.h"
#include "games/triangle/view/figure.h"
#include "games/triangle/view/hints.h"
#include "play/tally.h"
#include "ui/widgets/label.h"

namespace kavics::triangle {
namespace {

// Under this height a sheet has no room for its score, which the words give anyway.
constexpr float kLeastLabelled = 180;
constexpr float kMeterHeight = 60;

// Typed sides give only the shape, so their own area need not be 1.
void name_area(Ui& ui, Rect area, const Sides& sides) {
  const float base = static_cast<float>(sides[longest(sides)]) / kUnit;
  const bool is_one = std::abs(area_of(corners_of(sides)) * base * base - 1) < 0.03f;
  ui.paint.text(area.origin() + Point{2, kSmallGap}, ui.say(is_one ? "triangle.area" : "triangle.scaled"),
                kCaption, ui.theme.muted, kLeft);
}

// Returns whether the sheet has just been handed in.
bool design(Ui& ui, Rect area, Drawing& drawing, const SheetScene& scene) {
  // Where the meter will be, so that the sheet keeps still when it is folded.
  const Rect top = area.cut_top(area.h >= kTight ? kMeterHeight : kTouchSize + 4).cut_top(kTouchSize);
  const Rect row = area.cut_bottom(kButtonHeight, 4);
  if (!ui.on_paper) drawing.show_fields(ui, top);
  const Corners corners = drawing.follow(ui, area);
  draw_graph_paper(ui, area, corners);
  {
    const Painter::Fade fade(ui.paint, drawing.is_refused() ? 0.35f : 1);
    draw_metal(ui, corners);
    for (int fold = 0; fold < 3; ++fold) draw_bisector(ui, corners, fold, kSlate.faded(0.6f), 1.5f);
    name_sides(ui, corners, drawing.sides(), area);
    if (area.h >= kLeastLabelled && !ui.on_paper && scene.hint == 0) name_area(ui, area, drawing.sides());
    advise_designer(ui, area, corners, scene.example, scene.hint);
    if (!ui.on_paper) drawing.show_handles(ui, corners);
  }
  drawing.show_refusal(ui, top);
  const std::string text = ui.say("triangle.hand_in");
  const Rect place =
      Rect::around(row.centre(), std::min(button_width(ui, text) + 2 * kPadding, row.w), row.h);
  return button(ui, place,
                {"triangle/go", text, drawing.is_refused() ? Look::plain : Look::gold, Icon::none,
                 !drawing.is_refused()});
}

Corners lay(Ui& ui, Rect area, const Drawing& drawing) {
  // The short side of a needle faces the edge of the stage, and its button needs room there.
  const Sides& sides = drawing.sides();
  Rect room = area;
  if (3 * std::min({sides[0], sides[1], sides[2]}) < sides[longest(sides)]) {
    drawing.is_blunt_on_right() ? room.cut_right(kTouchSize) : room.cut_left(kTouchSize);
  }
  const Corners corners = drawing.place(ui, room);
  draw_graph_paper(ui, area, corners);
  return corners;
}

void inspect(Ui& ui, Rect area, const Drawing& drawing) {
  const Corners corners = lay(ui, area, drawing);
  draw_metal(ui, corners);
  for (int fold = 0; fold < 3; ++fold) {
    const Painter::Fade fade(ui.paint,
                             ui.motion.appear(concat({"triangle/try-", fold}), kQuick, fold * kQuick));
    draw_bisector(ui, corners, fold, kRust);
  }
  name_sides(ui, corners, drawing.sides(), area);
}

std::optional<int> choose_fold(Ui& ui, Rect area, const Drawing& drawing, const Tap* tap, int hint) {
  const Corners corners = lay(ui, area, drawing);
  draw_metal(ui, corners);
  if (hint > 0) compare_sides(ui, area, corners);
  std::array<Button, 3> buttons;
  std::array<Rect, 3> places;
  for (int fold = 0; fold < 3; ++fold) {
    const std::string id = concat({"triangle/fold-", kSideNames[fold]});
    const std::string text = side_text(ui, drawing.sides(), fold);
    buttons[fold] = {.id = id,
                     .label = text,
                     .move = std::string(kSideNames[fold]),
                     .spoken = ui.say("triangle.fold_to", {{"side", text}}),
                     .is_printed = true};
    places[fold] = beside_side(corners, fold, {button_width(ui, text), kTouchSize}, area.inset(0, -kGap));
    const bool is_lit = ui.input.is_hovered(id) || ui.input.is_pressed(id) || ui.focused() == id;
    const Point foot = crease_of(corners, fold).foot;
    ui.paint.line(foot, places[fold].centre(), ui.theme.second.faded(0.45f), 1.5f);
    draw_bisector(ui, corners, fold, kRust, is_lit ? 4 : 2.5f);
    ui.paint.disc(foot, 5, kRust);
  }
  if (hint > 1) point_at_fold(ui, corners, best_fold(drawing.sides()));
  std::optional<int> chosen = tap && tap->at ? bisector_near(corners, *tap->at) : std::nullopt;
  for (int fold = 0; fold < 3; ++fold) {
    if (button(ui, places[fold], buttons[fold])) chosen = fold;
  }
  return chosen;
}

// A share on a bar from one half to the limit, with marks for the goal and for one's best.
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

void show_fold(Ui& ui, Rect area, const Drawing& drawing, int fold, double goal) {
  const Corners corners = lay(ui, area, drawing);
  const float turned = ease_in_out(ui.motion.appear("triangle/turned", kSlow));
  const float cut = ui.motion.appear("triangle/cut", kSlow, kSlow);
  draw_folded(ui, corners, fold, turned, cut);
  name_sides(ui, corners, drawing.sides(), area);
  if (area.h < kLeastLabelled) return;

  const Crease crease = crease_of(corners, fold);
  const Painter::Fade fade(ui.paint, cut);
  const Corners piece{crease.corner, crease.foot, crease.kept_tip};
  // A sliver would be hidden by its own score.
  const bool has_room = area_of(piece) > 34 * distance(crease.corner, crease.kept_tip);
  const Point above{centre_of(piece).x, bounds_of(corners).y - kButtonHeight};
  bubble(ui, has_room ? centre_of(piece) : above, share_text(ui, drawing.sides(), fold, goal), area);
}

}  // namespace

Stage lay_desk(Ui& ui, Rect& area, const Sides& sides) {
  return {ui, area, sheet_name(ui, sides), std::nullopt, true};
}

std::optional<int> bisector_near(const Corners& corners, Point finger) {
  std::optional<int> nearest;
  float least = kTouchSize / 2;
  for (int fold = 0; fold < 3; ++fold) {
    const Crease crease = crease_of(corners, fold);
    const Point on_line = projected(finger, crease.corner, crease.foot);
    const bool is_between = dot(crease.corner - on_line, crease.foot - on_line) <= 0;
    if (!is_between || distance(finger, on_line) >= least) continue;
    least = distance(finger, on_line);
    nearest = fold;
  }
  return nearest;
}

Action SheetScene::show(Ui& ui, Rect area) const {
  const Stage stage = lay_desk(ui, area, sides);
  // A sheet that was drawn keeps the way that it lies.
  Drawing& drawing = ui.motion.object("triangle", [this] { return Drawing(sides); });
  if (drawing.sides() != sides || (drawing.is_refused() && doing != Doing::designing)) drawing.set(sides);
  if (doing == Doing::designing) {
    if (design(ui, area, drawing, *this)) return write_move(sides);
    return drawing.sides() == sides ? Action() : Action::edit(write_sides(drawing.sides()));
  }

  if (sheets > 1)
    show_tally(ui, area.cut_top(kTallyHeight, kGap), streak, sheets,
               ui.say("triangle.task.fold.tally", {{"done", streak}, {"all", sheets}}));
  if (doing == Doing::choosing) {
    area.cut_bottom(kSmallGap);
    const std::optional<int> chosen = choose_fold(ui, area, drawing, stage.group.touch().tap, hint);
    return chosen ? std::string(kSideNames[*chosen]) : "";
  }
  const Rect meter = goal ? area.cut_top(kMeterHeight) : Rect();
  if (goal && area.h >= kTight) area.cut_bottom(kButtonHeight, 4);
  if (doing == Doing::inspecting) {
    inspect(ui, area, drawing);
    return {};
  }
  if (compares) show_folds(ui, cut_folds(area), corners_of(sides), sides);
  show_fold(ui, area, drawing, fold, goal.value_or(kGoal));
  if (goal) show_meter(ui, meter, kept(sides, fold), *goal, best);
  return {};
}

}  // namespace kavics::triangle
