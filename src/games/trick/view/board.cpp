#include "games/trick/view/board.h"

#include "games/trick/view/picker.h"

namespace kavics::trick {

void show_four(Ui& ui, const Row& row, const Four& four) {
  for (int i = 0; i < count_of(four.shown); ++i) {
    const Card card = four.shown[i];
    const bool is_lit = holds(four.lit, card);
    lay_on_table(ui, {card, row.place(i), true, is_lit, four.from});
    const std::string tag = four.tagged ? tag_of(ui, four.method, four.shown, i) : "";
    row.tag(ui, i, tag, is_lit ? kGold : kMist);
    ui.describe(place_id(i), Role::image, concat({place_name(ui, i, card), four.tagged ? ", " : "", tag}),
                row.place(i));
  }
}

void show_unknown(Ui& ui, const Row& row) {
  draw_back(ui, row.place(kFifth));
  ui.describe(place_id(kFifth), Role::image, ui.say("trick.face_down"), row.place(kFifth));
}

void show_said(Ui& ui, Rect rect, Card card, std::string_view who) {
  const Row row(rect, 1);
  lay_card(ui, "trick/said",
           {card, row.place(0), ui.motion.waited("trick/saying", kGentle) || ui.motion.is_reduced()});
  row.tag(ui, 0, ui.say(who));
  ui.describe("trick/said", Role::image, concat({ui.say(who), ": ", card_name(ui, card)}), row.place(0));
}

std::optional<Card> show_laying(Ui& ui, Rect area, const Laying& laying) {
  const Ui::Group group(ui, {"trick/hand", Role::board, ui.say("trick.hand"), area});
  const bool has_table = area.h >= kLeastLayingHeight;
  const Row table(has_table ? area.row(0, 2, 0) : area);
  const Row hand(has_table ? area.row(1, 2, 0) : area);
  if (has_table) {
    for (int i = 0; i < kFifth; ++i) table.draw_empty(ui, i, concat({i + 1}));
    table.draw_empty(ui, kFifth, "?");
    table.tag(ui, kFifth, ui.say("trick.tag.hidden"));
  }
  const Cards& laid = laying.laid;
  int next_free = count_of(laid);
  std::optional<Card> tapped;
  for (int i = 0; i < count_of(laying.hand); ++i) {
    const Card card = laying.hand[i];
    const int at = static_cast<int>(std::find(laid.begin(), laid.end(), card) - laid.begin());
    const bool is_laid = at < count_of(laid);
    const Row& row = is_laid ? table : hand;
    const int place = is_laid ? at : has_table ? i : next_free++;
    const std::string name =
        is_laid ? ui.say("trick.take_back", {{"place", place_name(ui, at, card)}}) : card_name(ui, card);
    const std::string move = !is_laid && laying.makes_moves ? write_card(card) : "";
    if (ui.add({id_of(card), Role::button, name, row.target(place), move})) tapped = card;
    const bool is_lit = holds(laying.lit, card) || (is_laid && !has_table);
    lay_on_table(ui, {card, row.place(place), true, is_lit, table.place(kFifth).centre()});
    if (laying.numbered) row.tag(ui, place, concat({card}));
  }
  return tapped;
}

}  // namespace kavics::trick
