#include "games/trick/view/orders.h"

#include "games/trick/view/words.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

int columns_for(int orders, Rect rect) {
  if (orders > 6) return rect.w > rect.h ? 6 : 4;
  return rect.w > 2.6f * rect.h ? 6 : rect.w > 0.8f * rect.h ? 3 : 2;
}

void draw_order(Ui& ui, Rect cell, int cards, int steps, Colour ink) {
  const std::vector<int> heights = heights_in_order(cards, steps);
  const Font font = cell.shorter() < kSmallCell ? kCaption : kStrong;
  Rect room = cell.inset(3);
  const bool is_wide = cell.w > cell.h * 1.15f;
  if (is_wide) room = Rect::around(room.centre(), std::min(room.w, room.h + 30), room.h);
  const Rect number = is_wide ? room.cut_right(font.size * 1.4f) : room.cut_bottom(font.size + 4);
  ui.paint.text(number.centre(), concat({steps}), font, ink);
  const float width = std::min({room.w * 0.85f, room.h * 0.9f, 64.f});
  const Rect bars = Rect::around(room.centre(), width, std::min(room.h * 0.75f, 56.f));
  for (int i = 0; i < cards; ++i) {
    ui.paint.fill(
        bars.column(i, cards, std::max(width * 0.07f, 1.5f)).cut_bottom(bars.h * heights[i] / cards), ink,
        width < kTinyCell ? 1 : 2);
  }
}

}  // namespace

int show_orders(Ui& ui, Rect rect, const Orders& spec) {
  const int count = factorial(spec.cards);
  const int columns = columns_for(count, rect);
  const int rows = count / columns;
  rect = Rect::around(rect.centre(), std::min(rect.w, columns * 110.f), std::min(rect.h, rows * 110.f));
  const std::string id = spec.on_felt ? "trick/orders" : "trick/crib";
  const Ui::Group group(ui,
                        {id, spec.pickable ? Role::radiogroup : Role::group, ui.say("trick.orders"), rect});
  int chosen = spec.chosen;
  for (int steps = 1; steps <= count; ++steps) {
    const Rect cell = rect.row((steps - 1) / columns, rows, 0).column((steps - 1) % columns, columns, 0);
    const bool is_chosen = steps == spec.chosen;
    const Touch touch = ui.add({.id = concat({id, "/", steps}),
                                .role = spec.pickable ? Role::radio : Role::text,
                                .label = concat({order_name(ui, spec.cards, steps), ": ",
                                                 ui.say("trick.steps", {{"count", steps}})}),
                                .rect = cell,
                                .on = is_chosen});
    if (touch) chosen = steps;
    const Colour ground =
        spec.on_felt ? kWhite.faded(touch.pressed || touch.hovered ? 0.2f : 0.09f) : ui.theme.paper;
    const Rect tile = cell.inset(cell.shorter() < kSmallCell ? 1.5f : 3);
    ui.paint.fill(tile, is_chosen ? kGold : ground, kSmallGap);
    draw_order(ui, tile, spec.cards, steps, is_chosen ? kNavy : spec.on_felt ? kMist : ui.theme.ink);
  }
  return chosen;
}

}  // namespace kavics::trick
