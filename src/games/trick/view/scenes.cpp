#include "games/trick/view/scenes.h"

#include "games/trick/view/clock.h"
#include "games/trick/view/crib.h"
#include "games/trick/view/face.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/picker.h"
#include "games/trick/view/words.h"
#include "ui/widgets/label.h"

namespace kavics::trick {
namespace {

// Two rows that can be touched.
constexpr float kLeastLayingHeight = 2 * kLeastRowHeight;
// From this width the clock and the orders stand side by side.
constexpr float kBothFigures = 540;
// From this height the clock fits under the cards.
constexpr float kCardsAndClock = 270;

// Each card glides from wherever it last lay.
void lay_on_table(Ui& ui, const Laid& laid) { lay_card(ui, id_of(laid.card), laid); }

Crib& crib_of(Ui& ui) { return ui.motion.state<Crib>("trick"); }
Picker& picker_of(Ui& ui) { return ui.motion.state<Picker>("trick"); }

std::string pick(Ui& ui, Rect& area, const Cards& taken) {
  const std::optional<Card> picked =
      ui.on_paper || crib_of(ui).is_unfolded() ? std::nullopt : picker_of(ui).show(ui, area, taken);
  return picked ? write_card(*picked) : "";
}

void show_said(Ui& ui, Rect rect, Card card, std::string_view who) {
  const Row row(rect, 1);
  lay_card(ui, "trick/said", {card, row.place(0), ui.motion.appear("trick/saying", 1, kGentle) >= 1});
  row.tag(ui, 0, ui.say(who));
  ui.describe("trick/said", Role::image, concat({ui.say(who), ": ", card_name(ui, card)}), row.place(0));
}

void show_five(Ui& ui, const Row& row, const Reveal& scene, const Reading& reading) {
  const bool explains = scene.step != Reveal::kNone;
  const bool by_suit = scene.method == Method::suit;
  const Cards lit = scene.step == Reveal::kOrder
                        ? Cards(scene.shown.end() - ordered_by(scene.method), scene.shown.end())
                    : explains ? Cards{reading.base}
                               : Cards();
  show_four(ui, row, scene.method, scene.shown, explains && (scene.step >= Reveal::kOrder || !by_suit), lit);

  // It starts face down even where it was never on the table, so that it is seen to turn.
  const bool face_up = scene.is_face_up && ui.motion.appear("trick/reveal", 1) >= 1;
  const bool is_lit = face_up && scene.said == 0 && scene.step != Reveal::kOrder;
  lay_on_table(ui, {scene.hidden, row.place(kFifth), face_up, is_lit, picker_of(ui).source()});
  row.tag(ui, kFifth, explains && !by_suit ? concat({scene.hidden}) : ui.say("trick.tag.hidden"),
          is_lit ? kGold : kMist);
  ui.describe(place_id(kFifth), Role::image,
              scene.is_face_up ? place_name(ui, kFifth, scene.hidden) : ui.say("trick.face_down"),
              row.place(kFifth));
}

}  // namespace

void show_four(Ui& ui, const Row& row, Method method, const Shown& shown, bool is_tagged, const Cards& lit) {
  for (int i = 0; i < count_of(shown); ++i) {
    const bool is_lit = holds(lit, shown[i]);
    lay_on_table(ui, {shown[i], row.place(i), true, is_lit,
                      picker_of(ui).source().value_or(row.place(kFifth).centre())});
    const std::string tag = is_tagged ? tag_of(ui, method, shown, i) : "";
    row.tag(ui, i, tag, is_lit ? kGold : kMist);
    ui.describe(place_id(i), Role::image, concat({place_name(ui, i, shown[i]), is_tagged ? ", " : "", tag}),
                row.place(i));
  }
}

void show_unknown(Ui& ui, const Row& row) {
  draw_back(ui, row.place(kFifth));
  ui.describe(place_id(kFifth), Role::image, ui.say("trick.face_down"), row.place(kFifth));
}

Action Picking::show(Ui& ui, Rect area) const {
  const Stage stage = lay_felt(ui, area);
  Action action = pick(ui, area, laid);
  if (action && is_audience && holds(laid, *read_card(action.text))) action = Action::edit(action.text);
  // The audience is not told the code.
  is_audience ? show_method(ui, area, method) : crib_of(ui).show(ui, area, method, kLeastRowHeight);
  const Row row(area);
  if (!is_audience) show_unknown(ui, row);
  for (int i = 0; i < (is_audience ? 5 : 4); ++i) row.draw_empty(ui, i, concat({i + 1}));
  for (int i = 0; i < count_of(laid); ++i) {
    lay_on_table(ui, {.card = laid[i], .rect = row.place(i), .from = picker_of(ui).source()});
    const std::string name = ui.say("trick.take_back", {{"place", place_name(ui, i, laid[i])}});
    if (ui.add({place_id(i), Role::button, name, row.target(i)})) action = Action::edit(write_card(laid[i]));
  }
  return action;
}

Action Naming::show(Ui& ui, Rect area) const {
  const Stage stage = lay_felt(ui, area);
  std::string picked = pick(ui, area, Cards(shown.begin(), shown.end()));
  crib_of(ui).show(ui, area, method, kLeastRowHeight, wrong_order);
  const Row row(area);
  const Reading reading = read_shown(method, shown);
  show_unknown(ui, row);
  show_four(ui, row, method, shown, hint >= 2 || method == Method::deck,
            hint == 2  ? Cards(shown.end() - ordered_by(method), shown.end())
            : hint > 0 ? Cards{reading.base}
                       : Cards());
  if (hint == 3 && gives_answer) draw_face(ui, row.place(kFifth), reading.named);
  if (hint == 3) draw_badge(ui, row.place(kFifth), concat({"+", reading.steps}));
  return picked;
}

Action Laying::show(Ui& ui, Rect area) const {
  const Stage stage = lay_felt(ui, area);
  crib_of(ui).show(ui, area, method, kLeastLayingHeight + kTouchSize);
  const Ui::Group board(ui, {"trick/hand", Role::board, ui.say("trick.hand"), area});
  // A low stage has only one row.
  const bool has_table = area.h >= kLeastLayingHeight;
  // The gap says that the tag belongs to the row above it.
  const Row table(has_table ? area.row(0, 2, kPadding) : area);
  const Row held(has_table ? area.row(1, 2, kPadding) : area);
  if (has_table) {
    for (int i = 0; i <= kFifth; ++i) table.draw_empty(ui, i, i < kFifth ? concat({i + 1}) : "?");
    table.tag(ui, kFifth, ui.say("trick.tag.hidden"));
  }

  const Shown solution = lay_out(method, hand);
  const Reading aim = read_shown(method, solution);
  // The second method hides the highest card or the lowest.
  const Cards pointed_at = hint == 0 ? Cards()
                           : hint == 1 && method == Method::deck
                               ? Cards{std::ranges::min(hand), std::ranges::max(hand)}
                               : Cards{aim.base, aim.named};
  int next_free = count_of(laid);
  Action action;
  for (int i = 0; i < count_of(hand); ++i) {
    const Card card = hand[i];
    const int at = place_among(laid, card);
    const bool is_laid = at < count_of(laid);
    const Row& row = is_laid ? table : held;
    const int place = is_laid ? at : has_table ? i : next_free++;
    const std::string name =
        is_laid ? ui.say("trick.take_back", {{"place", place_name(ui, at, card)}}) : card_name(ui, card);
    const std::string move = !is_laid && is_by_card ? write_card(card) : "";
    if (ui.add({id_of(card), Role::button, name, row.target(place), move})) {
      action = !move.empty() ? Action(move)
               : is_laid || count_of(laid) + 1 < kFifth
                   ? Action::edit(write_card(card))
                   : Action(concat({write_cards(laid), "-", write_card(card)}));
    }
    const bool is_lit = holds(pointed_at, card) || (is_laid && !has_table);
    lay_on_table(ui, {card, row.place(place), true, is_lit, table.place(kFifth).centre()});
    if (method == Method::deck) row.tag(ui, place, concat({card}));
    const int turn = place_among(solution, card);
    if (hint > 1 && card == aim.named) draw_badge(ui, row.place(place), concat({"+", aim.steps}));
    if (hint > 2 && turn < kFifth) draw_badge(ui, row.place(place), concat({turn + 1, "."}));
  }
  return action;
}

Action Reveal::show(Ui& ui, Rect area) const {
  const Stage stage = lay_felt(ui, area);
  Reading reading = read_shown(method, shown);
  if (step == kNone) show_method(ui, area, method);
  const bool has_room = area.h >= kCardsAndClock;
  const bool has_figure = step != kNone && (has_room || (step != kCards && step != kAtOnce));
  // On a low stage the clock takes the cards' place.
  if (has_room || !has_figure || step == kOrder) {
    const float share = has_figure ? 0.39f : said != 0 ? 0.52f : step == kNone ? 0.8f : 1;
    show_five(ui, Row(area.cut_top(std::max(area.h * share, kLeastRowHeight), 4)), *this, reading);
  }
  if (said != 0) show_said(ui, has_figure ? area.cut_right(area.w * 0.44f) : area, said, who);
  if (step == kNone && said == 0 && is_face_up) {
    const Painter::Fade fade(ui.paint, ui.motion.appear("trick/name", kGentle, kQuick));
    label(ui, area, ui.say("trick.announce", {{"card", card_name(ui, hidden)}}),
          area.w < kCompact ? kTitle : kDisplay, ui.theme.chalk);
  }
  if (!has_figure) return {};

  const Orders orders{ordered_by(method), step >= kOrder ? reading.steps : 0};
  if (step == kCards) reading.steps = 0;
  const bool has_both = area.w >= kBothFigures && (step == kOrder || step == kCount);
  if (has_both || step != kOrder) show_clock(ui, has_both ? area.column(0, 2, kGap) : area, method, reading);
  if (has_both || step == kOrder)
    show_orders(ui, has_both ? area.column(1, 2, kGap).inset(0, kSmallGap) : area, orders);
  return {};
}

}  // namespace kavics::trick
