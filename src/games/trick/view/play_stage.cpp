// The stage of Play: the table while cards are picked or laid out.
#include "games/trick/view/play.h"

namespace kavics::trick {
namespace {

void show_unknown(Ui& ui, Rect rect) {
  draw_back(ui, rect);
  ui.describe(place_id(kFifth), Role::image, ui.say("trick.face_down"), rect);
}

}  // namespace

bool TrickStage::is_celebrated() const {
  return round_.is_over() && round_.is_right() && !in_suspense_ && round_.part() != Part::perform;
}

void TrickStage::show(Ui& ui, Rect stage, PlayContext& play) {
  card(ui, stage, kFelt);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("trick.table"), stage});
  const Rect area = inside_stage(stage);
  if (round_.is_over()) {
    show_ending(ui, area, play);
  } else if (round_.part() == Part::assistant) {
    show_laying(ui, area, play);
  } else {
    show_picking(ui, area, play);
  }
}

void TrickStage::show_four(Ui& ui, const Row& row, const Shown& shown, bool tagged, bool lights_base) const {
  const Method method = round_.method();
  const Card base = read_shown(method, shown).base;
  for (int i = 0; i < count_of(shown); ++i) {
    const bool is_ordered = i >= count_of(shown) - ordered_by(method);
    const bool is_lit = how_ == kOrder ? is_ordered : shown[i] == base && lights_base;
    const bool is_dealt = round_.part() == Part::magician;
    lay_on_table(
        ui, {shown[i], row.place(i), true, is_lit, is_dealt ? row.place(kFifth).centre() : picker_.source()});
    const std::string tag = tagged ? tag_of(ui, method, shown, i) : "";
    row.tag(ui, i, tag, is_lit ? kGold : kMist);
    ui.describe(place_id(i), Role::image, concat({place_name(ui, i, shown[i]), tagged ? ", " : "", tag}),
                row.place(i));
  }
}

void TrickStage::show_picking(Ui& ui, Rect area, PlayContext& play) {
  const Part part = round_.part();
  const Cards on_table = part == Part::magician ? round_.given() : round_.moves();
  const std::optional<Card> picked = picker_.show(ui, area, on_table);
  const Row row(area);
  std::optional<Card> returned;
  if (part != Part::audience) show_unknown(ui, row.place(kFifth));
  if (part == Part::magician) {
    show_four(ui, row, round_.shown(), play.hint >= (round_.method() == Method::suit ? 2 : 1), play.hint > 0);
  } else {
    for (int i = 0; i < (part == Part::audience ? 5 : 4); ++i) row.draw_empty(ui, i, concat({i + 1}));
    for (int i = 0; i < count_of(on_table); ++i) {
      lay_on_table(ui, {.card = on_table[i], .rect = row.place(i), .from = picker_.source()});
      const std::string name = ui.say("trick.take_back", {{"place", place_name(ui, i, on_table[i])}});
      if (ui.add({place_id(i), Role::button, name, row.place(i)})) returned = on_table[i];
    }
  }
  if (picked) touch(*picked, part == Part::audience && holds(on_table, *picked), play);
  if (returned) touch(*returned, true, play);
}

void TrickStage::show_laying(Ui& ui, Rect area, PlayContext& play) {
  const Ui::Group group(ui, {"trick/hand", Role::board, ui.say("trick.hand"), area});
  const Row table(area.row(0, 2, 0));
  const Row hand(area.row(1, 2, 0));
  for (int i = 0; i < kFifth; ++i) table.draw_empty(ui, i, concat({i + 1}));
  table.draw_empty(ui, kFifth, "?");
  table.tag(ui, kFifth, ui.say("trick.tag.hidden"));

  const Cards& moves = round_.moves();
  const Reading aim = read_shown(round_.method(), round_.solution());
  const bool by_suit = round_.method() == Method::suit;
  std::optional<Card> tapped;
  for (int i = 0; i < count_of(round_.given()); ++i) {
    const Card card = round_.given()[i];
    const int at = static_cast<int>(std::find(moves.begin(), moves.end(), card) - moves.begin());
    const bool is_laid = at < count_of(moves);
    const Row& row = is_laid ? table : hand;
    const Rect rect = row.place(is_laid ? at : i);
    const std::string name =
        is_laid ? ui.say("trick.take_back", {{"place", place_name(ui, at, card)}}) : card_name(ui, card);
    if (ui.add({id_of(card), Role::button, name, rect, is_laid ? "" : write_card(card)})) tapped = card;
    const bool is_lit = play.hint >= (by_suit ? 1 : 2) && (card == aim.base || card == aim.named);
    lay_on_table(ui, {card, rect, true, is_lit, table.place(kFifth).centre()});
    if (play.hint > 0 && !by_suit) row.tag(ui, is_laid ? at : i, concat({card}));
  }
  if (tapped) touch(*tapped, holds(moves, *tapped), play);
}

}  // namespace kavics::trick
