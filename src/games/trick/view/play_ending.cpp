// The stage of Play once the fifth card is named, and "How?".
#include "games/trick/view/clock.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/play.h"
#include "ui/widgets/label.h"

namespace kavics::trick {
namespace {

// From this width the clock and the orders stand side by side.
constexpr float kBothFigures = 540;
// From this height the clock fits under the cards.
constexpr float kCardsAndClock = 260;

}  // namespace

void TrickStage::show_five(Ui& ui, const Row& row) const {
  const bool explains = how_ != kClosed;
  const Shown shown = explains ? round_.solution() : round_.shown();
  const Card hidden = explains ? read_shown(round_.method(), shown).named : round_.hidden();
  const bool by_suit = round_.method() == Method::suit;
  const Cards lit = how_ == kOrder ? Cards(shown.end() - ordered_by(round_.method()), shown.end())
                    : explains     ? Cards{read_shown(round_.method(), shown).base}
                                   : Cards();
  show_four(ui, row,
            {round_.method(), shown, explains && (how_ >= kOrder || !by_suit), lit,
             round_.part() == Part::magician ? row.place(kFifth).centre() : picker_.source()});

  // It starts face down even where it was never on the table, so that it is seen to turn.
  const bool face_up = !in_suspense_ && ui.motion.appear("trick/reveal", 1) >= 1;
  const bool is_lit = explains ? how_ != kOrder : face_up && round_.is_right();
  lay_on_table(ui, {hidden, row.place(kFifth), face_up, is_lit,
                    round_.part() == Part::audience ? picker_.source() : std::nullopt});
  row.tag(ui, kFifth, explains && !by_suit ? concat({hidden}) : ui.say("trick.tag.hidden"),
          is_lit ? kGold : kMist);
  ui.describe(place_id(kFifth), Role::image,
              in_suspense_ ? ui.say("trick.face_down") : place_name(ui, kFifth, hidden), row.place(kFifth));
}

void TrickStage::show_ending(Ui& ui, Rect area, PlayContext& play) {
  const Rect actions = area.cut_bottom(kButtonHeight, kSmallGap);
  if (how_ == kClosed) show_method(ui, area, round_.method());
  if (how_ != kClosed) {
    show_how(ui, area);
  } else if (!round_.is_right()) {
    show_five(ui, Row(area.cut_top(area.h * 0.55f, 4)));
    show_mistake(ui, area);
  } else {
    const Row row(area.inset(0, kPadding).moved({0, -kPadding}));
    show_five(ui, row);
    if (!in_suspense_) {
      const Painter::Fade fade(ui.paint, ui.motion.appear("trick/name", kGentle, kQuick));
      const Rect line{area.x, row.bottom(), area.w, std::min(area.bottom() - row.bottom(), 90.f)};
      label(ui, line, ui.say("trick.announce", {{"card", card_name(ui, round_.hidden())}}),
            area.w < kCompact ? kTitle : kDisplay, kWhite);
    }
  }
  show_actions(ui, actions, play);
}

void TrickStage::show_mistake(Ui& ui, Rect rect) const {
  const bool is_magician = round_.part() == Part::magician;
  const Card said = is_magician ? round_.moves()[0] : round_.reading().named;
  show_said(ui, rect, said, is_magician ? "trick.you_said" : "trick.magician_says");
}

void TrickStage::show_how(Ui& ui, Rect rect) const {
  const bool is_low = rect.h < kCardsAndClock;
  if (is_low && how_ == kCards) {
    show_five(ui, Row(rect));
    return;
  }
  if (!is_low || how_ == kOrder) show_five(ui, Row(rect.cut_top(std::max(rect.h * 0.38f, 72.f), 4)));
  const Method method = round_.method();
  Reading reading = read_shown(method, round_.solution());
  const Orders orders{ordered_by(method), how_ >= kOrder ? reading.steps : 0};
  if (how_ == kCards) reading.steps = 0;
  const bool has_both = rect.w >= kBothFigures && how_ >= kOrder;
  if (has_both || how_ != kOrder) show_clock(ui, has_both ? rect.column(0, 2, kGap) : rect, method, reading);
  if (has_both || how_ == kOrder)
    show_orders(ui, has_both ? rect.column(1, 2, kGap).inset(0, kSmallGap) : rect, orders);
}

void TrickStage::show_actions(Ui& ui, Rect row, PlayContext& play) {
  row = Rect::around(row.centre(), std::min(row.w, 440.f), row.h);
  const bool leads_on = how_ != kClosed && how_ != kCount;
  if (play.offers_hints) {
    Rect left = row.cut_left((row.w - kSmallGap) / 2, kSmallGap);
    if (how_ != kClosed && button(ui, left.cut_left(row.h, kSmallGap),
                                  {"trick/back", ui.say("step.back"), Look::glass, Icon::back})) {
      --how_;
    }
    const std::string_view key = how_ == kClosed ? "trick.how" : how_ == kCount ? "sheet.close" : "step.next";
    const bool is_narrow = how_ != kClosed && ui.paint.width(ui.say(key), kCaption) + kGap > left.w;
    const Icon sign = !is_narrow ? Icon::none : leads_on ? Icon::forward : Icon::close;
    if (button(ui, left, {"trick/how", ui.say(key), leads_on ? Look::gold : Look::glass, sign})) {
      // After a mistake it shows the answer to a hand that can be tried again.
      if (how_ == kClosed && round_.part() == Part::assistant && !round_.is_right()) play.record.count_hint();
      how_ = (how_ + 1) % (kCount + 1);
      settle();
    }
  }
  if (!button(ui, row, {"trick/next", ui.say("trick.next"), leads_on ? Look::glass : Look::gold})) return;
  std::unique_ptr<TrickStage> next = next_hand(round_.part());
  if (round_.is_training()) next->earlier_streak_ = streak();
  play.next_game = std::move(next);
}

}  // namespace kavics::trick
