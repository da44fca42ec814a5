#include "games/coins/view/felt.h"

#include <bit>

#include "ui/widgets/panel.h"

namespace kavics::coins {

TableView place_table(Ui& ui, Rect room, const Table& table) {
  constexpr int kDots = 60;
  room = room.square();
  for (int i = 0; i < kDots; ++i) {
    ui.paint.disc(room.centre() + polar(kFullTurn * i / kDots, room.w * 0.485f), 1.4f, kWhite.faded(0.2f));
  }
  return {ui, room.inset(room.w * 0.03f), table};
}

Felt lay_felt(Ui& ui, Rect stage, const Table& table) {
  Rect room = inside_stage(stage);
  const Rect controls = room.cut_bottom(kButtonHeight, 2);
  return {controls, place_table(ui, room, table)};
}

bool gold_button(Ui& ui, Rect row, Button spec) {
  const float width = std::max(button_width(ui, spec.label) + 2 * kGap, 220.f);
  spec.look = Look::gold;
  return button(ui, Rect::around(row.centre(), std::min(width, row.w), row.h), spec);
}

bool flip_button(Ui& ui, Rect row, Coins chosen, std::string_view move) {
  const int count = std::popcount<unsigned>(chosen);
  return gold_button(ui, row,
                     {.id = "flip",
                      .label = ui.say(count == 0 ? "coins.choose" : "coins.flip", {{"count", count}}),
                      .enabled = count > 0,
                      .move = std::string(move)});
}

}  // namespace kavics::coins
