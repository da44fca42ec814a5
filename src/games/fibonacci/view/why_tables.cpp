#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"

namespace kavics::fibonacci {
namespace {

constexpr int kLastTabledPile = 9;

Pile left_by(FirstTake first) { return FibonacciRules{}.after(Pile::opening(first.pebbles), first.take); }

std::string judge_first_take(const Catalogue& strings, FirstTake first) {
  const Pile left = left_by(first);
  int reply = left.cap;
  while (reply > 0 && !FibonacciRules{}.is_lost(FibonacciRules{}.after(left, reply))) --reply;
  return strings.say(
      reply == 0              ? "fibonacci.why.take.wins"
      : reply == left.pebbles ? "fibonacci.why.take.loses_at_once"
                              : "fibonacci.why.take.loses",
      {{"pile", first.pebbles}, {"take", first.take}, {"left", left.pebbles}, {"reply", reply}});
}

}  // namespace

std::string show_first_takes(Ui& ui, Rect area, FirstTake& chosen) {
  constexpr int kRows = kLastTabledPile - kSmallestPile + 1;
  Rect names = area.cut_top(kCaption.line_height(), 4);
  const Rect piles = area.cut_left(std::max(area.w / kLastTabledPile, kSmallCell), kSmallGap);
  label(ui, names.cut_left(piles.w, kSmallGap), ui.say("fibonacci.why.pile"), kCaption, ui.theme.muted);
  label(ui, names, ui.say("fibonacci.why.takes"), kCaption, ui.theme.muted, kLeft);
  ui.paint.fill({piles.right() + 2, piles.y, 2, piles.h}, ui.theme.line);

  const Ui::Group group(ui, {"takes", Role::board, ui.say("fibonacci.why.takes"), area});
  for (int pebbles = kSmallestPile; pebbles <= kLastTabledPile; ++pebbles) {
    const int row = pebbles - kSmallestPile;
    chip(ui, piles.row(row, kRows, 0), pebbles,
         FibonacciRules{}.is_lost(Pile::opening(pebbles)) ? Chip::second : Chip::first);
    for (int take = 1; take < pebbles; ++take) {
      const Rect cell = area.row(row, kRows, 0).column(take - 1, kLastTabledPile - 1, 0);
      const bool is_chosen = pebbles == chosen.pebbles && take == chosen.take;
      chip(ui, cell, take, FibonacciRules{}.is_lost(left_by({pebbles, take})) ? Chip::gold : Chip::plain);
      if (is_chosen) ui.paint.stroke(cell.square(), ui.theme.ink, cell.shorter() * 0.3f, 2.5f);
      if (ui.add({.id = concat({"take/", pebbles, "-", take}),
                  .role = Role::toggle,
                  .label = ui.say("fibonacci.why.take", {{"pile", pebbles}, {"take", take}}),
                  .rect = cell,
                  .on = is_chosen}))
        chosen = {pebbles, take};
    }
  }
  return judge_first_take(ui, chosen);
}

std::string show_all_forms(Ui& ui, Rect area, int blocks, bool has_sums) {
  const std::vector<int> terms = fibonacci_numbers(kLargestPile);
  // The numbers below the largest block do without it, and those from there to the next block have it.
  const int without = terms[blocks - 1];
  const int with = terms[blocks] - without;
  for (const int side : {0, 1}) {
    Rect column = area.column(side, 2, gap_in(area) * 2);
    label(ui, column.cut_top(kStrong.line_height(), 4),
          ui.say(side == 0 ? "fibonacci.why.without" : "fibonacci.why.with", {{"block", without}}), kStrong,
          ui.theme.muted);
    for (int i = 0; i < (side == 0 ? without : with); ++i) {
      const int sum = side * without + i;
      Rect row = column.row(i, without, column.h < kTight ? 2 : column.h / without / 4);
      ui.describe(concat({"form/", sum}), Role::text, form_text(ui, sum), row);
      if (has_sums)
        label(ui, row.cut_right(row.w / 4), concat({"= ", sum}), row.h < kTinyCell ? kCaption : kHeading,
              ui.theme.ink);
      draw_form(ui, row, sum, without);
    }
  }
  return ui.say(
      has_sums ? "fibonacci.why.one_each" : "fibonacci.why.forms",
      {{"without", without}, {"with", with}, {"all", without + with}, {"most", without + with - 1}});
}

}  // namespace kavics::fibonacci
