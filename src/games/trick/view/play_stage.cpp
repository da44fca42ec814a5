// The stage of Play: the table while cards are picked or laid out.
#include "games/trick/view/play.h"

namespace kavics::trick {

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
    show_hand(ui, area, play);
  } else {
    show_picking(ui, area, play);
  }
}

void TrickStage::show_picking(Ui& ui, Rect area, PlayContext& play) {
  const Part part = round_.part();
  const Cards on_table = part == Part::magician ? round_.given() : round_.moves();
  const Method method = round_.method();
  const std::optional<Card> picked = crib_.is_unfolded() ? std::nullopt : picker_.show(ui, area, on_table);
  // The audience is not told the code.
  part == Part::audience ? show_method(ui, area, method) : crib_.show(ui, area, method, kLeastRowHeight);
  const Row row(area);
  std::optional<Card> returned;
  if (part != Part::audience) show_unknown(ui, row);
  if (part == Part::magician) {
    show_four(ui, row,
              {method, round_.shown(), play.hint >= (method == Method::suit ? 2 : 1),
               play.hint > 0 ? Cards{round_.reading().base} : Cards(), row.place(kFifth).centre()});
  } else {
    for (int i = 0; i < (part == Part::audience ? 5 : 4); ++i) row.draw_empty(ui, i, concat({i + 1}));
    for (int i = 0; i < count_of(on_table); ++i) {
      lay_on_table(ui, {.card = on_table[i], .rect = row.place(i), .from = picker_.source()});
      const std::string name = ui.say("trick.take_back", {{"place", place_name(ui, i, on_table[i])}});
      if (ui.add({place_id(i), Role::button, name, row.target(i)})) returned = on_table[i];
    }
  }
  if (picked) touch(*picked, part == Part::audience && holds(on_table, *picked), play);
  if (returned) touch(*returned, true, play);
}

void TrickStage::show_hand(Ui& ui, Rect area, PlayContext& play) {
  crib_.show(ui, area, round_.method(), kLeastLayingHeight + kTouchSize);
  const Reading aim = read_shown(round_.method(), round_.solution());
  const bool by_suit = round_.method() == Method::suit;
  const Cards lit = play.hint >= (by_suit ? 1 : 2) ? Cards{aim.base, aim.named} : Cards();
  if (const auto tapped =
          show_laying(ui, area, {round_.given(), round_.moves(), lit, play.hint > 0 && !by_suit}))
    touch(*tapped, holds(round_.moves(), *tapped), play);
}

}  // namespace kavics::trick
