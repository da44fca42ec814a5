// The stage of Play: the sheet as it is drawn, inspected and folded.
#include "games/triangle/view/meter.h"
#include "games/triangle/view/play.h"
#include "ui/widgets/label.h"

namespace kavics::triangle {
namespace {

// Under this height the folded sheet has no room for numbers, which the panel gives anyway.
constexpr float kLeastLabelled = 180;

bool main_button(Ui& ui, Rect row, const Button& spec) {
  const float width = std::min(button_width(ui, spec.label) + 2 * kPadding, row.w);
  return button(ui, Rect::around(row.centre(), width, row.h), spec);
}

// Typed sides give only the shape, so their own area need not be 1.
void name_area(Ui& ui, Rect area, const Sides& sides) {
  const float base = static_cast<float>(sides[longest(sides)]) / kUnit;
  const bool is_one = std::abs(area_of(corners_of(sides)) * base * base - 1) < 0.03f;
  ui.paint.text(area.origin() + Point{2, kSmallGap}, ui.say(is_one ? "triangle.area" : "triangle.scaled"),
                kCaption, ui.theme.muted, kLeft);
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

}  // namespace

void TriangleStage::show(Ui& ui, Rect stage, PlayContext& play) {
  card(ui, stage, ui.theme.card);
  const std::string name = ui.say("triangle.sheet", {{"sides", sides_text(ui, drawing_.sides())}});
  const Ui::Group group(ui,
                        {.id = "stage", .role = Role::group, .label = name, .rect = stage, .tappable = true});
  Rect area = inside_stage(stage);
  // A person who folds needs neither the fields nor the main button.
  const bool is_choosing = round_.handed_in && !round_.fold && !is_computer_due();
  const bool has_meter_room = round_.fold || area.h >= kTight;
  const Rect top = area.cut_top(is_choosing ? 0 : has_meter_room ? kMeterHeight : kTouchSize + 4);
  const Rect action = area.cut_bottom(is_choosing ? 0 : kButtonHeight, 4);
  if (!round_.handed_in) {
    show_design(ui, Rect{top}.cut_top(kTouchSize), area, action, play);
    return;
  }

  // The short side of a needle faces the edge of the stage, and its button needs room there.
  const Sides& sides = round_.sides;
  Rect room = area;
  if (3 * std::min({sides[0], sides[1], sides[2]}) < sides[longest(sides)]) {
    drawing_.is_blunt_on_right() ? room.cut_right(kTouchSize) : room.cut_left(kTouchSize);
  }
  const Corners corners = drawing_.place(ui, room);
  draw_graph_paper(ui, area, corners);
  if (!round_.fold) {
    show_office(ui, area, corners, play);
    const Tap* tap = group.touch().tap;
    const std::optional<int> fold = tap && tap->at ? bisector_near(corners, *tap->at) : std::nullopt;
    if (fold && is_choosing) play.play(kSideNames[*fold]);
    return;
  }
  show_result(ui, area, corners, *round_.fold);
  show_meter(ui, top, round_.share(), best(play.record.storage()));
  const std::string again = ui.say(is_designer() ? "triangle.again" : "triangle.next");
  if (main_button(ui, action, {"triangle/go", again, Look::gold})) go_again(ui, play);
}

void TriangleStage::show_design(Ui& ui, Rect top, Rect area, Rect action, PlayContext& play) {
  const Sides before = drawing_.sides();
  drawing_.show_fields(ui, top);
  const Corners corners = drawing_.follow(ui, area);
  if (drawing_.sides() != before) play.record.note_change();
  draw_graph_paper(ui, area, corners);
  {
    const Painter::Fade fade(ui.paint, drawing_.is_refused() ? 0.35f : 1);
    draw_metal(ui, corners);
    for (int fold = 0; fold < 3; ++fold) draw_bisector(ui, corners, fold, kSlate.faded(0.6f), 1.5f);
    name_sides(ui, corners, drawing_.sides(), area);
    if (area.h >= kLeastLabelled) name_area(ui, area, drawing_.sides());
    drawing_.show_handles(ui, corners);
  }
  drawing_.show_refusal(ui, top);
  const Look look = drawing_.is_refused() ? Look::plain : Look::gold;
  if (main_button(ui, action,
                  {"triangle/go", ui.say("triangle.hand_in"), look, Icon::none, !drawing_.is_refused()})) {
    play.play(write_sides(drawing_.sides()));
  }
}

void TriangleStage::show_office(Ui& ui, Rect area, const Corners& corners, PlayContext& play) const {
  draw_metal(ui, corners);
  if (is_computer_due()) {
    for (int fold = 0; fold < 3; ++fold) {
      const Painter::Fade fade(ui.paint,
                               ui.motion.appear(concat({"triangle/try-", fold}), kQuick, fold * kQuick));
      draw_bisector(ui, corners, fold, kRust);
    }
    name_sides(ui, corners, round_.sides, area);
    return;
  }
  std::array<Button, 3> buttons;
  std::array<Rect, 3> places;
  for (int fold = 0; fold < 3; ++fold) {
    const std::string id = concat({"triangle/fold-", kSideNames[fold]});
    const std::string text = side_text(ui, round_.sides, fold);
    buttons[fold] = {.id = id,
                     .label = text,
                     .move = std::string(kSideNames[fold]),
                     .spoken = ui.say("triangle.fold_to", {{"side", text}})};
    places[fold] = beside_side(corners, fold, {button_width(ui, text), kTouchSize}, area.inset(0, -kGap));
    const bool is_lit = ui.input.is_hovered(id) || ui.input.is_pressed(id) || ui.focused() == id;
    const Point foot = crease_of(corners, fold).foot;
    ui.paint.line(foot, places[fold].centre(), ui.theme.second.faded(0.45f), 1.5f);
    draw_bisector(ui, corners, fold, kRust, is_lit ? 4 : 2.5f);
    ui.paint.disc(foot, 5, kRust);
  }
  for (int fold = 0; fold < 3; ++fold) {
    if (button(ui, places[fold], buttons[fold])) play.play(kSideNames[fold]);
  }
}

void TriangleStage::show_result(Ui& ui, Rect area, const Corners& corners, int fold) const {
  const float turned = ease_in_out(ui.motion.appear("triangle/turned", kSlow));
  const float cut = ui.motion.appear("triangle/cut", kSlow, kSlow);
  draw_folded(ui, corners, fold, turned, cut);
  if (area.h < kLeastLabelled) return;
  name_sides(ui, corners, round_.sides, area);
  const Crease crease = crease_of(corners, fold);
  const Painter::Fade fade(ui.paint, cut);
  const Corners piece{crease.corner, crease.foot, crease.kept_tip};
  // A sliver would be hidden by its own score.
  const bool has_room = area_of(piece) > 34 * distance(crease.corner, crease.kept_tip);
  const Point above{centre_of(piece).x, bounds_of(corners).y - kButtonHeight};
  bubble(ui, has_room ? centre_of(piece) : above, share_text(ui, round_.share()), area);
}

}  // namespace kavics::triangle
