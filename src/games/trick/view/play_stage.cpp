// The stage of Play: the table while cards are picked or laid out, and once the fifth is named.
#include "games/trick/view/clock.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/play.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"

namespace kavics::trick {
namespace {

constexpr int kFifth = 4;
// From this width the clock and the orders stand side by side.
constexpr float kBothFigures = 540;

std::string place_id(int index) { return concat({"trick/place-", index + 1}); }

std::string place_name(const Ui& ui, int index, Card card) {
  return ui.say("trick.place", {{"place", index + 1}, {"card", card_name(ui, card)}});
}

void show_unknown(Ui& ui, Rect rect) {
  draw_back(ui, rect);
  ui.describe(place_id(kFifth), Role::image, ui.say("trick.face_down"), rect);
}

}  // namespace

void Play::lay(Ui& ui, const Laid& laid) const {
  lay_card(ui, concat({"trick/", deals_, "/", laid.card}), laid);
}

void Play::show_stage(Ui& ui, Rect stage) {
  card(ui, stage, kFelt);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("trick.table"), stage});
  const Rect area = stage.inset(stage.shorter() < 440 ? 10 : kPadding);
  if (round_.is_over()) {
    const bool is_won = round_.is_right() && !in_suspense_ && round_.part() != Part::perform;
    show_ending(ui, area);
    if (is_won) confetti(ui, stage, stage.at(0.8f, 0.45f));
  } else if (round_.part() == Part::assistant) {
    show_laying(ui, area);
  } else {
    show_picking(ui, area);
  }
}

void Play::show_four(Ui& ui, const Row& row, const Shown& shown, bool tagged) const {
  const Method method = round_.method();
  const Card base = read_shown(method, shown).base;
  for (int i = 0; i < count_of(shown); ++i) {
    const bool is_ordered = i >= count_of(shown) - ordered_by(method);
    const bool is_lit = how_ == kOrder
                            ? is_ordered
                            : shown[i] == base && (how_ != kClosed || (hint_ > 0 && !round_.is_over()));
    const bool is_dealt = round_.part() == Part::magician;
    lay(ui, {shown[i], row.place(i), true, is_lit, is_dealt ? row.place(kFifth).centre() : picker_.source()});
    const std::string tag = tagged ? tag_of(ui, method, shown, i) : "";
    row.tag(ui, i, tag, is_lit ? kGold : kMist);
    ui.describe(place_id(i), Role::image, concat({place_name(ui, i, shown[i]), tagged ? ", " : "", tag}),
                row.place(i));
  }
}

void Play::show_picking(Ui& ui, Rect area) {
  const Part part = round_.part();
  const Cards on_table = part == Part::magician ? round_.given() : round_.moves();
  const std::optional<Card> picked = picker_.show(ui, area, on_table);
  const Row row(area);
  std::optional<Card> returned;
  if (part != Part::audience) show_unknown(ui, row.place(kFifth));
  if (part == Part::magician) {
    show_four(ui, row, round_.shown(), hint_ >= (round_.method() == Method::suit ? 2 : 1));
  } else {
    for (int i = 0; i < (part == Part::audience ? 5 : 4); ++i) row.draw_empty(ui, i, concat({i + 1}));
    for (int i = 0; i < count_of(on_table); ++i) {
      lay(ui, {.card = on_table[i], .rect = row.place(i), .from = picker_.source()});
      const std::string name = ui.say("trick.take_back", {{"place", place_name(ui, i, on_table[i])}});
      if (ui.add({place_id(i), Role::button, name, row.place(i)})) returned = on_table[i];
    }
  }
  if (picked && part == Part::audience && holds(on_table, *picked)) {
    take_back(*picked);
  } else if (picked) {
    refusal_ = play_card(*picked);
  } else if (returned) {
    take_back(*returned);
  }
}

void Play::show_laying(Ui& ui, Rect area) {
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
    const bool is_lit = hint_ >= (by_suit ? 1 : 2) && (card == aim.base || card == aim.named);
    lay(ui, {card, rect, true, is_lit, table.place(kFifth).centre()});
    if (hint_ > 0 && !by_suit) row.tag(ui, is_laid ? at : i, concat({card}));
  }
  if (!tapped) return;
  if (holds(moves, *tapped)) {
    take_back(*tapped);
  } else {
    play_card(*tapped);
  }
}

void Play::show_ending(Ui& ui, Rect area) {
  const Rect actions = area.cut_bottom(kButtonHeight, kSmallGap);
  const bool explains = how_ != kClosed;
  const bool is_split = explains || !round_.is_right();
  const Row row(is_split ? area.cut_top(area.h * (explains ? 0.38f : 0.55f), 4)
                         : area.inset(0, kPadding).moved({0, -kPadding}));
  const Shown shown = explains ? round_.solution() : round_.shown();
  const Card hidden = explains ? read_shown(round_.method(), shown).named : round_.hidden();
  const bool by_suit = round_.method() == Method::suit;
  show_four(ui, row, shown, explains && (how_ >= kOrder || !by_suit));

  // It starts face down even where it was never on the table, so that it is seen to turn.
  const bool face_up = !in_suspense_ && ui.motion.appear("trick/reveal", 1) >= 1;
  const bool is_lit = explains ? how_ != kOrder : face_up && round_.is_right();
  lay(ui, {hidden, row.place(kFifth), face_up, is_lit,
           round_.part() == Part::audience ? picker_.source() : std::nullopt});
  row.tag(ui, kFifth, explains && !by_suit ? concat({hidden}) : ui.say("trick.tag.hidden"),
          is_lit ? kGold : kMist);
  ui.describe(place_id(kFifth), Role::image,
              in_suspense_ ? ui.say("trick.face_down") : place_name(ui, kFifth, hidden), row.place(kFifth));

  if (explains) {
    show_how(ui, area);
  } else if (is_split) {
    show_mistake(ui, area);
  } else if (!in_suspense_) {
    const Painter::Fade fade(ui.paint, ui.motion.appear("trick/name", kGentle, kQuick));
    const Rect line{area.x, row.bottom(), area.w, std::min(area.bottom() - row.bottom(), 90.f)};
    label(ui, line, ui.say("trick.announce", {{"card", card_name(ui, hidden)}}),
          area.w < 440 ? kTitle : kDisplay, kWhite);
  }
  show_actions(ui, actions);
}

void Play::show_mistake(Ui& ui, Rect rect) const {
  const bool is_magician = round_.part() == Part::magician;
  const Card said = is_magician ? round_.moves()[0] : round_.reading().named;
  const Row row(rect, 1);
  const std::string who = ui.say(is_magician ? "trick.you_said" : "trick.magician_says");
  lay_card(ui, "trick/said",
           {said, row.place(0), ui.motion.waited("trick/saying", kGentle) || ui.motion.is_reduced()});
  row.tag(ui, 0, who);
  ui.describe("trick/said", Role::image, concat({who, ": ", card_name(ui, said)}), row.place(0));
}

void Play::show_how(Ui& ui, Rect rect) const {
  const Method method = round_.method();
  Reading reading = read_shown(method, round_.solution());
  const Orders orders{ordered_by(method), how_ >= kOrder ? reading.steps : 0};
  if (how_ == kCards) reading.steps = 0;
  const bool has_both = rect.w >= kBothFigures && how_ >= kOrder;
  if (has_both || how_ != kOrder) show_clock(ui, has_both ? rect.column(0, 2, kGap) : rect, method, reading);
  if (has_both || how_ == kOrder)
    show_orders(ui, has_both ? rect.column(1, 2, kGap).inset(0, kSmallGap) : rect, orders);
}

void Play::show_actions(Ui& ui, Rect row) {
  row = Rect::around(row.centre(), std::min(row.w, 440.f), row.h);
  const bool leads_on = how_ != kClosed && how_ != kCount;
  if (offers_hints_) {
    Rect left = row.cut_left((row.w - kSmallGap) / 2, kSmallGap);
    if (how_ != kClosed && button(ui, left.cut_left(row.h, kSmallGap),
                                  {"trick/back", ui.say("why.back"), Look::glass, Icon::back})) {
      --how_;
    }
    const std::string_view key = how_ == kClosed ? "trick.how" : how_ == kCount ? "sheet.close" : "why.next";
    if (button(ui, left, {"trick/how", ui.say(key), leads_on ? Look::gold : Look::glass})) {
      how_ = (how_ + 1) % (kCount + 1);
      settle();
    }
  }
  if (button(ui, row, {"trick/next", ui.say("trick.next"), leads_on ? Look::glass : Look::gold})) next_hand();
}

}  // namespace kavics::trick
