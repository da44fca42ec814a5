#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/slider.h"

namespace kavics::fibonacci {

std::string Transcript::write() const {
  return concat({pebbles(), has_begun() ? "-" : "", join(match_.moves(), "-")});
}

std::optional<Transcript> Transcript::read(std::string_view text, int most_pebbles) {
  const auto numbers = parse_counts(text);
  if (!numbers || numbers->front() < kSmallestPile || numbers->front() > most_pebbles) return std::nullopt;
  Transcript transcript(static_cast<int>(numbers->front()));
  for (const int64_t take : std::span(*numbers).subspan(1)) {
    if (transcript.match_.play(concat({take}))) return std::nullopt;
  }
  return transcript;
}

std::string Transcript::show(Ui& ui, Rect area) {
  const Pile now = match_.position();
  const bool over = match_.is_over();
  const auto buttons_for = [&](int take) -> std::vector<Button> {
    return {{"undo", ui.say("play.undo"), Look::plain, Icon::undo, match_.ply() > 0},
            {"take/chosen", ui.say("taking.take", {{"count", take}}), Look::plain, Icon::none, !over},
            {"take/best", ui.say("fibonacci.watch.best"), Look::plain, Icon::none, !over}};
  };
  // Room for the longest label, so that the slider keeps still under a finger.
  const float buttons_width = std::min(area.w, 400.f);
  Rect buttons =
      area.cut_bottom(button_rows_height(ui, buttons_width, buttons_for(match_.rules().pebbles)), 4);
  const Rect amount = area.cut_bottom(kSliderHeight, 4);

  // Each row is a position, and those still to come fade away.
  const int fitting = std::max(static_cast<int>(area.h / (area.h >= kCompact ? 52 : 34)), 1);
  for (int line = 0; line < fitting; ++line) {
    const int ply = std::max(match_.ply() + 1 - fitting, 0) + line;
    const Rect whole = area.row(line, fitting, 3);
    Rect row = whole;
    const Point mark = row.cut_left(18).centre();
    const Rect number = row.cut_left(36, 6);
    if (ply > match_.ply()) {
      ui.paint.fill(row, ui.theme.paper.faded(1 - 0.8f * line / fitting), 6);
      continue;
    }
    const Pile pile = match_.position(ply);
    ui.describe(concat({"position/", ply}), Role::text,
                concat({pile.pebbles, " = ", form_text(ui, pile.pebbles)}), whole);
    label(ui, number, concat({pile.pebbles}), kStrong, ui.theme.ink, kRight);
    if (ply > 0) player_mark(ui, mover_at(ply - 1), mark, 6, ui.theme.of(mover_at(ply - 1)));
    draw_form(ui, row, pile.pebbles, pebbles(), pile.cap);
  }

  take_ = std::clamp(take_, 1, std::max(now.cap, 1));
  if (now.cap > 1)
    take_ = slider(ui, amount, {"take", ui.say("taking.amount"), concat({take_}), take_, 1, now.cap});
  buttons = Rect::around(buttons.centre(), buttons_width, buttons.h);
  const std::string pressed = button_rows(ui, buttons, buttons_for(take_));
  if (pressed == "undo") match_.seek(match_.ply() - 1);
  if (pressed == "take/chosen") match_.play(concat({take_}));
  if (pressed == "take/best") {
    const int smallest = smallest_zeckendorf_term(now.pebbles);
    match_.play(concat({now.cap == now.pebbles ? now.cap : smallest <= now.cap ? smallest : 1}));
  }
  if (over) return ui.say(concat({"winner.", word(mover_at(match_.ply() + 1))}));
  return ui.say(FibonacciRules{}.is_lost(now) ? "fibonacci.watch.lost" : "fibonacci.watch.won",
                {{"player", ui.say(concat({"player.", word(match_.mover())}))},
                 {"smallest", smallest_zeckendorf_term(now.pebbles)},
                 {"cap", now.cap}});
}

}  // namespace kavics::fibonacci
