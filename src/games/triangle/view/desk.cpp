#include "games/triangle/view/desk.h"

#include <algorithm>
#include <cmath>

#include "games/triangle/view/meter.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::triangle {
namespace {

// Under this height a sheet has no room for its score, which the panel gives anyway.
constexpr float kLeastLabelled = 180;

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

Desk::Desk(Ui& ui, Rect stage, const Sides& sides)
    : ui_(ui),
      group_(ui, {.id = "stage",
                  .role = Role::group,
                  .label = ui.say("triangle.sheet", {{"sides", sides_text(ui, sides)}}),
                  .rect = stage,
                  .tappable = true}),
      area_(inside_stage(stage)) {
  card(ui, stage, ui.theme.card);
}

Rect Desk::cut_meter() { return area_.cut_top(kMeterHeight); }

Rect Desk::cut_action() { return area_.cut_bottom(kButtonHeight, 4); }

bool Desk::go(Rect row, std::string_view key, bool enabled) {
  const std::string text = ui_.say(key);
  const float width = std::min(button_width(ui_, text) + 2 * kPadding, row.w);
  return button(ui_, Rect::around(row.centre(), width, row.h),
                {"triangle/go", text, enabled ? Look::gold : Look::plain, Icon::none, enabled});
}

bool Desk::design(Drawing& drawing) {
  // Where the meter will be, so that the sheet keeps still when it is folded.
  const Rect top = (area_.h >= kTight ? cut_meter() : area_.cut_top(kTouchSize + 4)).cut_top(kTouchSize);
  const Rect action = cut_action();
  drawing.show_fields(ui_, top);
  const Corners corners = drawing.follow(ui_, area_);
  draw_graph_paper(ui_, area_, corners);
  {
    const Painter::Fade fade(ui_.paint, drawing.is_refused() ? 0.35f : 1);
    draw_metal(ui_, corners);
    for (int fold = 0; fold < 3; ++fold) draw_bisector(ui_, corners, fold, kSlate.faded(0.6f), 1.5f);
    name_sides(ui_, corners, drawing.sides(), area_);
    if (area_.h >= kLeastLabelled) name_area(ui_, area_, drawing.sides());
    drawing.show_handles(ui_, corners);
  }
  drawing.show_refusal(ui_, top);
  return go(action, "triangle.hand_in", !drawing.is_refused());
}

Corners Desk::lay(const Drawing& drawing) {
  // The short side of a needle faces the edge of the stage, and its button needs room there.
  const Sides& sides = drawing.sides();
  Rect room = area_;
  if (3 * std::min({sides[0], sides[1], sides[2]}) < sides[longest(sides)]) {
    drawing.is_blunt_on_right() ? room.cut_right(kTouchSize) : room.cut_left(kTouchSize);
  }
  const Corners corners = drawing.place(ui_, room);
  draw_graph_paper(ui_, area_, corners);
  return corners;
}

void Desk::inspect(const Drawing& drawing) {
  const Corners corners = lay(drawing);
  draw_metal(ui_, corners);
  for (int fold = 0; fold < 3; ++fold) {
    const Painter::Fade fade(ui_.paint,
                             ui_.motion.appear(concat({"triangle/try-", fold}), kQuick, fold * kQuick));
    draw_bisector(ui_, corners, fold, kRust);
  }
  name_sides(ui_, corners, drawing.sides(), area_);
}

std::optional<int> Desk::choose_fold(const Drawing& drawing) {
  const Corners corners = lay(drawing);
  draw_metal(ui_, corners);
  std::array<Button, 3> buttons;
  std::array<Rect, 3> places;
  for (int fold = 0; fold < 3; ++fold) {
    const std::string id = concat({"triangle/fold-", kSideNames[fold]});
    const std::string text = side_text(ui_, drawing.sides(), fold);
    buttons[fold] = {.id = id,
                     .label = text,
                     .move = std::string(kSideNames[fold]),
                     .spoken = ui_.say("triangle.fold_to", {{"side", text}})};
    places[fold] = beside_side(corners, fold, {button_width(ui_, text), kTouchSize}, area_.inset(0, -kGap));
    const bool is_lit = ui_.input.is_hovered(id) || ui_.input.is_pressed(id) || ui_.focused() == id;
    const Point foot = crease_of(corners, fold).foot;
    ui_.paint.line(foot, places[fold].centre(), ui_.theme.second.faded(0.45f), 1.5f);
    draw_bisector(ui_, corners, fold, kRust, is_lit ? 4 : 2.5f);
    ui_.paint.disc(foot, 5, kRust);
  }
  const Tap* tap = group_.touch().tap;
  std::optional<int> chosen = tap && tap->at ? bisector_near(corners, *tap->at) : std::nullopt;
  for (int fold = 0; fold < 3; ++fold) {
    if (button(ui_, places[fold], buttons[fold])) chosen = fold;
  }
  return chosen;
}

void Desk::show_fold(const Drawing& drawing, int fold, double goal) {
  const Corners corners = lay(drawing);
  const float turned = ease_in_out(ui_.motion.appear("triangle/turned", kSlow));
  const float cut = ui_.motion.appear("triangle/cut", kSlow, kSlow);
  draw_folded(ui_, corners, fold, turned, cut);
  name_sides(ui_, corners, drawing.sides(), area_);
  if (area_.h < kLeastLabelled) return;

  const Crease crease = crease_of(corners, fold);
  const Painter::Fade fade(ui_.paint, cut);
  const Corners piece{crease.corner, crease.foot, crease.kept_tip};
  // A sliver would be hidden by its own score.
  const bool has_room = area_of(piece) > 34 * distance(crease.corner, crease.kept_tip);
  const Point above{centre_of(piece).x, bounds_of(corners).y - kButtonHeight};
  bubble(ui_, has_room ? centre_of(piece) : above, share_text(ui_, drawing.sides(), fold, goal), area_);
}

void show_example(Ui& ui, Flow& flow) {
  const Rect row = flow.row(flow.width() * 0.3f);
  const Corners shape = corners_of(whole_sides(4, 7, 8));
  const float arrow = row.w * 0.1f;
  draw_folded(ui, fitted(shape, row.column(0, 2, arrow)), 2, 0, 0);
  ui.paint.arrow(row.centre() - Point{arrow * 0.4f, 0}, row.centre() + Point{arrow * 0.6f, 0}, ui.theme.muted,
                 2.5f);
  draw_folded(ui, fitted(shape, row.column(1, 2, arrow)), 2, 1, 1);
}

void list_sheet(Ui& ui, Flow& flow, const Round& folded, bool has_star, double goal) {
  const std::string sides = sides_text(ui, folded.sides);
  const std::string share = share_text(ui, folded.sides, folded.fold.value_or(0), goal);
  Rect row = flow.item(concat({sides, ": ", share}), 32);
  const Rect right = row.cut_right(ui.paint.width(share, kStrong), kSmallGap);
  label(ui, right, share, kStrong, ui.theme.ink, kRight);
  if (has_star) star(ui, row.cut_right(18, 4).centre(), 8, kGold);
  // Typed sides can be longer than any row.
  const Painter::Clip clip(ui.paint, row);
  ui.paint.text(row.at(0, 0.5f), sides, kSmall, ui.theme.muted, kLeft);
}

}  // namespace kavics::triangle
