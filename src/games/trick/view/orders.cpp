#include "games/trick/view/orders.h"

#include "games/trick/view/table.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

constexpr float kLargestOrder = 150;

int columns_for(int orders, Rect rect) {
  if (orders > 6) return rect.w >= kRoomy && rect.w > 4 * rect.h ? 12 : rect.w > rect.h ? 6 : 4;
  return rect.w > 2.6f * rect.h ? 6 : rect.w > 0.8f * rect.h ? 3 : 2;
}

void draw_order(Ui& ui, Rect cell, int cards, int steps, Colour ink) {
  const Font font = cell.shorter() < kSmallCell ? kCaption : kStrong;
  Rect room = cell.inset(3);
  const bool is_wide = cell.w > cell.h * 1.15f;
  if (is_wide) room = Rect::around(room.centre(), std::min(room.w, room.h + 30), room.h);
  const Rect number = is_wide ? room.cut_right(font.size * 1.4f) : room.cut_bottom(font.size + 4);
  ui.paint.text(number.centre(), concat({steps}), font, ink);
  const float width = std::min({room.w * 0.85f, room.h * 0.9f, 84.f});
  draw_bars(ui, Rect::around(room.centre(), width, std::min(room.h * 0.75f, 76.f)), cards, steps, ink);
}

}  // namespace

void draw_bars(Ui& ui, Rect rect, int cards, int steps, Colour ink) {
  const std::vector<int> heights = heights_in_order(cards, steps);
  for (int i = 0; i < cards; ++i) {
    Rect column = rect.column(i, cards, std::max(rect.w * 0.07f, 1.5f));
    ui.paint.fill(column.cut_bottom(rect.h * heights[i] / cards), ink, rect.w < kTinyCell ? 1 : 2);
  }
}

Rect cut_above_orders(Rect& area, int cards) {
  const float spare = std::max(area.h - (cards == 3 ? 1 : 4) * kTouchSize, kLeastRowHeight);
  return area.cut_top(std::min(area.h * (cards == 3 ? 0.56f : 0.42f), spare));
}

int show_orders(Ui& ui, Rect rect, const Orders& spec) {
  const int count = factorial(spec.cards);
  const int columns = columns_for(count, rect);
  const int rows = count / columns;
  rect = Rect::around(rect.centre(), std::min(rect.w, columns * kLargestOrder),
                      std::min(rect.h, rows * kLargestOrder));
  const std::string id = "trick/orders";
  const Role whole = !spec.pickable ? Role::group : spec.are_moves ? Role::board : Role::radiogroup;
  const Role each = !spec.pickable ? Role::text : spec.are_moves ? Role::toggle : Role::radio;
  const Ui::Group group(ui, {id, whole, ui.say("trick.orders"), rect});
  // A table that is only read is one flat strip, so that it does not look like buttons.
  if (!spec.pickable) ui.paint.fill(rect, kBlack.faded(ui.on_paper ? 0.06f : 0.2f), kSmallGap);
  int chosen = spec.chosen;
  for (int steps = 1; steps <= count; ++steps) {
    const Rect cell = rect.row((steps - 1) / columns, rows, 0).column((steps - 1) % columns, columns, 0);
    const bool is_chosen = steps == spec.chosen;
    const Touch touch = ui.add({.id = concat({id, "/", steps}),
                                .role = each,
                                .label = concat({order_name(ui, spec.cards, steps), ": ",
                                                 ui.say("trick.steps", {{"count", steps}})}),
                                .rect = cell,
                                .move = each == Role::toggle ? concat({steps}) : "",
                                .on = is_chosen});
    if (touch) chosen = steps;
    const Colour ground = ui.theme.chalk.faded(touch.pressed || touch.hovered ? 0.2f : 0.09f);
    const Rect tile = cell.inset(cell.shorter() < kSmallCell ? 1.5f : 3);
    if (spec.pickable || is_chosen)
      ui.paint.fill(tile, !is_chosen ? ground : spec.is_wrong ? kRust : kGold, kSmallGap);
    // A number belongs to the bars on its left.
    if (!spec.pickable && (steps - 1) % columns > 0)
      ui.paint.line(cell.at(0, 0.1f), cell.at(0, 0.9f), ui.theme.mist.faded(0.5f), 1.5f);
    if (steps == spec.hinted) ui.paint.stroke(tile, kGold, kSmallGap, 4);
    draw_order(ui, tile, spec.cards, steps, !is_chosen ? ui.theme.mist : spec.is_wrong ? kWhite : kNavy);
  }
  return chosen;
}

}  // namespace kavics::trick
