#include "games/triangle/course/bare_scenes.h"

#include "games/triangle/view/drawing.h"
#include "games/triangle/view/hints.h"
#include "games/triangle/view/scene.h"
#include "play/tally.h"

namespace kavics::triangle {
namespace {

constexpr float kKnob = 24;

// A sheet, an arrow, and the same sheet folded neatly in half.
void draw_aim(Ui& ui, Rect place) {
  const Corners open = fitted(corners_of(whole_sides(5, 5, 6)), place.column(0, 3, 0));
  Corners folded = open;
  for (Point& corner : folded) corner.x += place.w * 0.62f;
  draw_folded(ui, open, 2, 0, 0);
  ui.paint.arrow(place.at(0.38f, 0.55f), place.at(0.57f, 0.55f), ui.theme.muted, 2.5f);
  draw_folded(ui, folded, 2, 1, 0);
  star(ui, place.at(0.98f, 0.25f), place.h * 0.26f, kGold);
}

// Its four arrows say that it is dragged, and not tapped.
void draw_handle(Ui& ui, Point at, int fold) {
  ui.paint.disc(at, kKnob, ui.theme.ink);
  ui.paint.disc(at, 10, ui.theme.card);
  draw_fold_mark(ui, fold, at, 7);
  for (int way = 0; way < 4; ++way) {
    const float angle = way * kPi / 2;
    const Point tip[] = {at + polar(angle, 22), at + polar(angle - 0.42f, 14.5f),
                         at + polar(angle + 0.42f, 14.5f)};
    ui.paint.polygon(tip, ui.theme.card);
  }
}

bool offer_fold(Ui& ui, std::string_view id, int fold, const Sides& sides, Rect rect) {
  return static_cast<bool>(
      ui.add({.id = concat({id, kSideNames[fold]}),
              .label = ui.say("triangle.fold_to", {{"side", side_text(ui, sides, fold)}}),
              .rect = rect,
              .move = std::string(kSideNames[fold])}));
}

// The three folds side by side. Before the choice they can be tapped, and after it they are marked. After
// a wrong one, the fold with the star can still be tapped.
std::optional<int> show_outcomes(Ui& ui, Rect row, const BareFoldScene& scene) {
  std::optional<int> chosen;
  for (int fold = 0; fold < 3; ++fold) {
    const Rect cell = row.column(fold, 3, kSmallGap);
    ui.paint.fill(cell, ui.theme.paper, kButtonRadius);
    const Corners corners = fitted(corners_of(scene.sides), cell.inset(kSmallGap));
    draw_folded(ui, corners, fold, 1, 0);
    draw_overhang(ui, corners, fold, overhang_colour(false));
    draw_fold_mark(ui, fold, cell.origin() + Point{kGap, kGap}, 7);
    if (!scene.fold) {
      if (offer_fold(ui, "triangle/outcome-", fold, scene.sides, cell)) chosen = fold;
    } else if (fold == best_fold(scene.sides) || fold == scene.fold) {
      const bool is_best = kept(scene.sides, fold) == least_kept(scene.sides);
      ui.paint.stroke(cell, is_best ? kGold : kRust, kButtonRadius, 3);
      draw_verdict(ui, cell.at(1, 0) + Point{-kGap, kSmallGap}, is_best);
      if (is_best && scene.streak == 0 &&
          ui.add({.id = "triangle/better",
                  .role = Role::image,
                  .label = ui.say("triangle.fold_to", {{"side", side_text(ui, scene.sides, fold)}}),
                  .rect = cell,
                  .tappable = true}))
        chosen = fold;
    }
  }
  return chosen;
}

}  // namespace

Action BareFoldScene::show(Ui& ui, Rect area) const {
  const Stage stage = lay_desk(ui, area, sides);
  const bool is_wrong = fold && streak == 0;
  Rect top = ui.on_paper ? Rect() : area.cut_top(area.h < kCompact ? kTouchSize : 60, 4);
  // The row keeps its room while it is empty, so that the sheet lies still when it is folded.
  const Rect row =
      ui.on_paper
          ? Rect()
          : area.cut_bottom(std::clamp(std::min(area.h * 0.28f, area.w * 0.24f), kTouchSize, 140.f), 4);
  Action action;
  if (is_wrong) {
    action = show_again(ui, top.cut_right(top.w / 2).cut_top(kTouchSize));
  } else if (sheets > 1) {
    show_tally(ui, top.cut_right(top.w / 2).inset(0, (top.h - kTallyHeight) / 2), streak, sheets,
               ui.say("triangle.task.fold.tally", {{"done", streak}, {"all", sheets}}));
  } else {
    top.cut_right(top.w / 2);
  }
  if (!ui.on_paper)
    draw_aim(ui, Rect::around(top.centre(), std::min(top.w - kGap, top.h * 3.4f), top.h * 0.85f));

  const Corners corners =
      fitted(corners_of(sides), area.inset(kKnob + 4, std::min(kKnob + 4, area.h * 0.15f)));
  std::optional<int> chosen = fold || shows_folds ? show_outcomes(ui, row, *this) : std::nullopt;
  if (fold) {
    show_folding(ui, corners, *fold, overhang_colour(false));
    if (!chosen) return action;
    // A single sheet is folded again. In a row of them, the next one comes.
    return sheets == 1 ? Action(std::string(kSideNames[*chosen])) : Action::press("task/again");
  }
  draw_metal(ui, corners);
  if (compares_sides) compare_sides(ui, area, corners);
  for (int each = 0; each < 3; ++each) draw_fold_line(ui, corners, each);
  if (shows_answer) point_at_fold(ui, corners, best_fold(sides));
  const Ui::Group board(ui, {"triangle/folds", Role::board, ui.say("triangle.task.fold.title"), area});
  for (int each = 0; each < 3 && !ui.on_paper; ++each) {
    ui.paint.shadow(Rect::around(corners[each] + Point{0, 2}, kKnob - 3), kKnob, 5, ui.theme.shadow);
    ui.paint.disc(corners[each], kKnob - 3, ui.theme.raised);
    ui.paint.ring(corners[each], kKnob - 3, ui.theme.muted, 1.5f);
    draw_fold_mark(ui, each, corners[each], 11);
    if (offer_fold(ui, "triangle/fold-", each, sides, Rect::around(corners[each], kKnob))) chosen = each;
  }
  if (const Tap* tap = stage.group.touch().tap; tap && tap->at) chosen = bisector_near(corners, *tap->at);
  return chosen ? std::string(kSideNames[*chosen]) : "";
}

Action BareKeepScene::show(Ui& ui, Rect area) const {
  const Stage stage = lay_desk(ui, area, sides);
  Drawing& drawing = ui.motion.object("triangle", [this] { return Drawing(sides); });
  if (drawing.sides() != sides) drawing.set(sides);
  Gauges{.sides = sides, .goal = goal}.show(ui, area);
  const Rect row = cut_go_row(area);
  // Room for Pebble over the top corner.
  area.cut_top(area.h * 0.07f);
  const Corners corners = is_folded ? drawing.place(ui, area) : drawing.follow(ui, area);
  const int fold = best_fold(drawing.sides());
  show_office(ui, area, corners, fold, is_solved);
  if (is_folded) {
    show_folding(ui, corners, fold, kGold);
    draw_verdict(ui, area.at(0.5f, 1) - Point{0, kGap}, is_solved);
    return is_solved ? Action() : show_again(ui, row);
  }

  draw_metal(ui, corners);
  draw_overhang(ui, corners, fold, kGold.faded(0.75f));
  for (int each = 0; each < 3; ++each) draw_fold_line(ui, corners, each);
  advise_designer(ui, area, corners, example, hint);
  if (!ui.on_paper) drawing.show_handles(ui, corners);
  for (int each = 0; each < 3; ++each) draw_handle(ui, corners[each], each);
  if (go_button(ui, row, {.id = "triangle/go", .icon = Icon::play, .spoken = ui.say("triangle.hand_in")}))
    return write_move(sides);
  return drawing.sides() == sides ? Action() : Action::edit(write_sides(drawing.sides()));
}

}  // namespace kavics::triangle
