#include "games/trick/view/picker.h"

#include "games/trick/view/face.h"
#include "games/trick/view/words.h"

namespace kavics::trick {
namespace {

// Under this height a third row would leave no room for the cards on the table.
constexpr float kLeastThreeRowHeight = 256;
constexpr float kLeastWholeHeight = 340;

}  // namespace

std::optional<Card> Picker::show(Ui& ui, Rect& area, const Cards& taken) {
  const bool is_whole = area.w >= kRanks * kTouchSize && area.h >= kLeastWholeHeight;
  const int rows = is_whole ? kSuits : area.w < 7 * kTouchSize && area.h >= kLeastThreeRowHeight ? 3 : 2;
  const int columns = is_whole ? kRanks : (kRanks + rows - 1) / rows;
  const float width = std::min(area.w / columns, 64.f);
  const float height = std::max(std::min(width * 1.36f, area.h * (is_whole ? 0.13f : 0.16f)), kTouchSize);
  const auto cut = [&](float size, float gap) {
    return Rect::around(area.cut_bottom(size, gap).centre(), width * columns, size);
  };
  const Rect grid = cut(rows * height, is_whole ? kGap : 4);
  if (!is_whole) show_suits(ui, cut(kTouchSize, 4));

  const Ui::Group group(ui, {"trick/deck", Role::board, ui.say("trick.deck"), grid});
  std::optional<Card> tapped;
  for (int i = 0; i < (is_whole ? kDeck : kRanks); ++i) {
    const Card card = card_of(is_whole ? 0 : suit_, i + 1);
    const Rect cell = grid.row(i / columns, rows, 0).column(i % columns, columns, 0);
    if (show_card(ui, cell, card, holds(taken, card))) tapped = card;
  }
  return tapped;
}

bool Picker::show_card(Ui& ui, Rect cell, Card card, bool is_taken) {
  const std::string name = card_name(ui, card);
  const Touch touch = ui.add({.id = id_of(card),
                              .label = is_taken ? ui.say("trick.taken", {{"card", name}}) : name,
                              .rect = cell,
                              .move = is_taken ? "" : write_card(card)});
  if (touch) source_ = cell.centre();
  const Rect rect = cell.inset(2).moved({0, touch.pressed || touch.hovered ? -2.f : 0});
  const Colour ink = is_taken ? kMist.towards(kFelt, 0.3f) : ink_of(suit_of(card));
  ui.paint.fill(rect, is_taken ? kBlack.faded(0.2f) : kCardPaper.towards(kGold, touch.pressed ? 0.4f : 0), 6);
  draw_signs(ui, rect, card, ink);
  return static_cast<bool>(touch);
}

void Picker::show_suits(Ui& ui, Rect row) {
  const Ui::Group group(ui, {"trick/suit", Role::radiogroup, ui.say("trick.suit"), row});
  ui.paint.fill(row.inset(2, 0), kBlack.faded(0.25f), kButtonRadius);
  const Rect first = row.column(0, kSuits, 0);
  const float slid = ui.motion.ease("trick/suit", suit_, kQuick) * first.w;
  ui.paint.fill(first.moved({slid, 0}).inset(5, 3), kCardPaper, kButtonRadius - 3);
  const int chosen = suit_;
  for (int suit = 0; suit < kSuits; ++suit) {
    const Rect cell = row.column(suit, kSuits, 0);
    const std::string id = concat({"trick/suit/", write_card(card_of(suit, 1)).substr(1)});
    if (ui.add({.id = id,
                .role = Role::radio,
                .label = suit_name(ui, suit),
                .rect = cell,
                .on = suit == chosen})) {
      suit_ = suit;
    }
    draw_suit(ui, suit, cell.centre(), 24,
              suit == chosen ? ink_of(suit) : ink_of(suit).towards(kWhite, 0.65f));
  }
}

}  // namespace kavics::trick
