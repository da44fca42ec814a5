#include "games/trick/view/crib.h"

#include "games/trick/view/orders.h"
#include "games/trick/view/table.h"
#include "ui/widgets/label.h"

namespace kavics::trick {
namespace {

constexpr float kSuitWidth = 16;
constexpr float kSuitKeyWidth = kSuits * (kSuitWidth + 32);
constexpr float kLeastOrderHeight = 23;
constexpr float kMostOrderHeight = 96;

std::string method_name(const Catalogue& strings, Method method) {
  return strings.say("trick.key.method", {{"value", word(method)}});
}

// The suits from low to high; or, for the second method, what each adds to a card's rank.
void show_suit_key(Ui& ui, Rect rect, Method method) {
  const bool by_suit = method == Method::suit;
  rect = Rect::around(rect.centre(), std::min(rect.w, kSuitKeyWidth), rect.h);
  ui.describe("trick/suit-key", Role::text, ui.say(concat({"trick.suit_key.", word(method)})), rect);
  for (int suit = 0; suit < kSuits; ++suit) {
    Rect cell = rect.column(suit, kSuits, 0);
    draw_suit(ui, suit, cell.cut_left(kSuitWidth, 1).centre(), kSuitWidth,
              ink_of(suit).towards(kWhite, ui.on_paper ? 0 : 0.65f));
    if (!by_suit) {
      ui.paint.text(cell.at(0, 0.5f), concat({"+", suit * kRanks}), kSmall, ui.theme.mist, kLeft);
    } else if (suit + 1 < kSuits) {
      ui.paint.text(cell.centre(), "<", kCaption, ui.theme.mist);
    }
  }
}

}  // namespace

void show_method(Ui& ui, Rect& area, Method method) {
  const Rect line = area.cut_top(kLegendHeight);
  label(ui, line, method_name(ui, method), kCaption, ui.theme.mist, kLeft);
  ui.describe("trick/method", Role::text, method_name(ui, method), line);
}

void Crib::show(Ui& ui, Rect& area, Method method, float needed, int wrong) {
  const int rows = method == Method::suit ? 1 : area.w >= kRoomy ? 2 : 4;
  const float least = kLegendHeight + std::max(rows * kLeastOrderHeight, kTinyCell);
  const float name_width = ui.paint.width(method_name(ui, method), kCaption) + kSmallGap;
  const bool fits = area.h >= needed + least && area.w >= name_width + kSuitKeyWidth;
  if (!fits && !is_unfolded_) return show_button(ui, area, method);

  const float wanted =
      is_unfolded_ ? area.h - kLeastRowHeight
                   : std::min({area.h * 0.36f, area.h - needed, kLegendHeight + rows * kMostOrderHeight});
  Rect table = area.cut_bottom(std::max(wanted, least));
  Rect legend = table.cut_top(kLegendHeight);
  if (is_unfolded_) {
    show_button(ui, area, method);
  } else {
    Rect name = legend.cut_left(name_width);
    show_method(ui, name, method);
    legend = legend.cut_right(kSuitKeyWidth);
  }
  show_suit_key(ui, legend, method);
  show_orders(ui, table, {.cards = ordered_by(method), .chosen = wrong, .is_wrong = true});
}

void Crib::show_button(Ui& ui, Rect& area, Method method) {
  const Rect column = area.cut_right(kTouchSize, 4);
  const Rect rect =
      Rect::around(column.centre(), column.w, std::clamp(column.h, kTouchSize, kLeastRowHeight));
  const Touch touch = ui.add({.id = "trick/code",
                              .role = Role::toggle,
                              .label = concat({method_name(ui, method), ": ", ui.say("trick.orders")}),
                              .rect = rect,
                              .on = is_unfolded_});
  const Colour ink = is_unfolded_ ? kNavy : kWhite;
  ui.paint.fill(rect, is_unfolded_ ? kGold : kWhite.faded(touch.pressed ? 0.3f : 0.16f), kButtonRadius);
  draw_bars(ui, Rect::around(rect.at(0.5f, 0.32f), 24, 18), ordered_by(method), 2, ink);
  ui.paint.text(rect.at(0.5f, 0.74f), concat({"#", word(method)}), kCaption, ink);
  if (!touch) return;
  is_unfolded_ = !is_unfolded_;
  ui.again();
}

}  // namespace kavics::trick
