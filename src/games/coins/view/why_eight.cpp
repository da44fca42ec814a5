// The last steps of Why: how the plan for four coins doubles into one for eight.
#include <bit>

#include "games/coins/view/glyphs.h"
#include "games/coins/view/why.h"
#include "ui/widgets/label.h"
#include "ui/widgets/slider.h"

namespace kavics::coins {
namespace {

constexpr int kHalf = 4;
constexpr Coins kOneHalf = 0b1111;

// Buttons for D, A and S, named by `key`. Returns the flip of the one that was pressed, or 0.
Coins flip_buttons(Ui& ui, Rect row, std::string_view id, std::string_view key) {
  row = Rect::around(row.centre(), std::min(row.w, 540.f), row.h);
  Coins pressed = 0;
  int place = 0;
  for (const Coins flip : {kDiagonal, kAdjacent, kSingle}) {
    const std::string name = ui.say(key, {{"letter", letter(ui, flip)}});
    const Rect rect = row.column(place++, 3, kSmallGap);
    const bool fits = ui.paint.width(name, kCaption) + kGap <= rect.w;
    if (button(ui, rect,
               {.id = concat({id, flip}), .label = fits ? name : letter(ui, flip), .spoken = name})) {
      pressed = flip;
    }
  }
  return pressed;
}

std::string say_of_pairs(const Catalogue& strings, Coins differing) {
  return strings.say(differing == 0 ? "coins.why.pairs_agree" : "coins.why.pairs_differ",
                     {{"count", std::popcount<unsigned>(differing)}});
}

}  // namespace

Coins CoinsWhy::paired_table(Ui& ui, Rect rect) {
  const Table& table = eight_.table();
  const TableView view = loose_table(ui, rect, table);
  const Coins coins = story_.end(table);
  const Coins differing = (coins >> kHalf ^ coins) & kOneHalf;
  const float width = view.reach() < 120 ? 2.5f : 4;
  for (int i = 0; i < kHalf; ++i) {
    const Point from = mix(view.centre(), view.corner(i), 0.66f);
    const Point to = mix(view.centre(), view.corner(i + kHalf), 0.66f);
    if (differing & square_.table().corner(i)) {
      ui.paint.dashes(from, to, kRust, width);
    } else {
      ui.paint.line(from, to, kTeal, width);
    }
  }
  return differing;
}

std::string CoinsWhy::doubled_flips(Ui& ui, Rect stage) {
  const Rect controls = stage.cut_bottom(kTouchSize, kSmallGap);
  const Coins differing = paired_table(ui, stage);
  if (const Coins flip = flip_buttons(ui, controls, "why/double/", "coins.why.twice")) {
    make_move(flip << kHalf | flip, true);
  }
  if (eight_.table().is_won(story_.end(eight_.table()))) return ui.say("coins.why.all_alike");
  return say_of_pairs(ui, differing);
}

std::string CoinsWhy::square_of_pairs(Ui& ui, Rect stage) {
  const Rect controls = stage.cut_bottom(kTouchSize, kSmallGap);
  const Rect side = stage.cut_right(std::min(stage.w * 0.25f, 160.f), kSmallGap).square();
  const Coins differing = paired_table(ui, stage);
  draw_pattern(ui, side, square_.table(), differing);
  const std::string name = ui.say("coins.why.pairs");
  ui.paint.text(side.at(0.5f, 1) + Point{0, kGap}, name, kCaption, ui.theme.ink);
  ui.describe("why/pairs", Role::image, concat({name, ": ", face_names(ui, square_.table(), differing)}),
              side);
  if (const Coins flip = flip_buttons(ui, controls, "why/half/", "coins.why.once")) make_move(flip, true);
  return say_of_pairs(ui, differing);
}

// Two rounds to a row: the seven doubled flips, then one on half the table.
std::string CoinsWhy::whole_plan(Ui& ui, Rect stage) {
  constexpr int kAcross = 16;
  const int count = count_of(doubled_);
  const int rows = (count + 1) / kAcross;
  const Rect control = stage.cut_bottom(kSliderHeight, kSmallGap);
  const Rect grid = Rect::around(stage.centre(), stage.w, std::min(stage.h, stage.w * 0.7f));
  ui.describe("why/plan", Role::image, ui.say("coins.why.plan"), grid);
  Belief belief = eight_.at_start();
  for (int i = 0; i <= count; ++i) {
    const Rect cell = grid.row(i / kAcross, rows, 2).column(i % kAcross, kAcross, 1);
    if (i == count) {
      star(ui, cell.centre(), cell.shorter() / 2, moves_shown_ == count ? kGold : ui.theme.line);
      break;
    }
    const bool is_made = i < moves_shown_;
    const bool is_doubled = doubled_[i] > kOneHalf;
    if (is_made) belief = eight_.after(belief, doubled_[i]);
    const Colour ground = is_doubled ? kTeal : kRust;
    ui.paint.fill(cell, ground.faded(is_made ? 1 : is_doubled ? 0.14f : 0.3f), cell.w * 0.2f);
    const Coins flip = doubled_[i] & kOneHalf;
    ui.paint.text(cell.centre(), flip == kOneHalf ? "4" : letter(ui, flip),
                  {cell.shorter() < kTinyCell ? kSmall.size : kBody.size, !is_doubled},
                  is_made ? kWhite : ui.theme.ink);
  }
  moves_shown_ = slider(
      ui, control,
      {"why/flips", ui.say("coins.flips"), concat({moves_shown_, " / ", count}), moves_shown_, 0, count});
  return ui.say(belief == 0 ? "coins.why.none_left" : "coins.why.patterns_left",
                {{"count", std::popcount(belief)}, {"all", count_of(eight_.patterns())}});
}

}  // namespace kavics::coins
