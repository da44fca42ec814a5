#include "games/coins/view/why.h"

#include "games/coins/view/glyphs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

constexpr Coins kSingle = 0b0001;
constexpr Coins kAdjacent = 0b0011;
constexpr Coins kDiagonal = 0b0101;

std::string letter(const Ui& ui, Coins flip) {
  return ui.say(concat({"coins.letter.", Table{}.write(flip)}));
}

void draw_win(Ui& ui, Rect rect) {
  ui.paint.fill(rect, kGold, rect.w * 0.18f);
  star(ui, rect.centre(), rect.w * 0.34f, kNavy);
}

void highlight(Ui& ui, Rect rect) {
  ui.paint.stroke(rect.inset(-5), ui.theme.first, rect.shorter() * 0.22f, 3);
}

// The table takes the top of a tall stage, or the left of a wide one.
Rect cut_table(Rect& stage) {
  return stage.w > stage.h * 1.15f ? stage.cut_left(stage.w * 0.54f, kGap)
                                   : stage.cut_top(stage.h * 0.56f, kGap);
}

}  // namespace

void CoinsWhy::enter(int step) {
  constexpr Coins kStarts[] = {kSingle, kDiagonal, kAdjacent, kSingle, 0, 0b01100111};
  story_ = {kStarts[step - 1]};
  film_ = {};
  moves_shown_ = 0;
}

std::string CoinsWhy::figure(Ui& ui, Rect stage, int step) {
  constexpr Coins kFlips[] = {kDiagonal, kAdjacent, kSingle};
  if (step == 1) return three_patterns(ui, stage);
  if (step <= 4) return one_flip(ui, stage, kFlips[step - 2]);
  return step == 5 ? seven_moves(ui, stage) : eight_coins(ui, stage);
}

void CoinsWhy::flip_now(Coins flip) {
  if (!Story::is_flip(count_of(story_.moves))) story_.moves.push_back(0);
  film_.cut_to(count_of(story_.moves));
  story_.moves.push_back(flip);
}

TableView CoinsWhy::loose_table(Ui& ui, Rect rect, const Table& table) {
  const TableView view(ui, rect, table);
  view.draw(film_.advance(ui, table, story_, count_of(story_.moves)));
  if (const Coins tapped = view.choose("coins/table", 0, story_.end(table))) flip_now(tapped);
  return view;
}

std::string CoinsWhy::three_patterns(Ui& ui, Rect stage) {
  const Table& table = square_.table();
  Rect row = stage.cut_bottom(std::min({stage.h * 0.24f, stage.w / 4.8f, 120.f}), kGap);
  loose_table(ui, stage, table);
  const Coins now = table.pattern_of(story_.end(table));
  row = Rect::around(row.centre() - Point{0, 4}, row.h * 4.6f, row.h);
  int place = 0;
  for (const Coins pattern : {kSingle, kAdjacent, kDiagonal, 0}) {
    const Rect tile = row.column(place++, 4, row.h * 0.2f);
    pattern == 0 ? draw_win(ui, tile) : draw_pattern(ui, tile, table, pattern);
    if (pattern == now) highlight(ui, tile);
  }
  return ui.say("coins.why.now", {{"pattern", pattern_name(ui, table, now)}});
}

std::string CoinsWhy::one_flip(Ui& ui, Rect stage, Coins flip) {
  const Table& table = square_.table();
  Rect controls = stage.cut_bottom(kTouchSize, kSmallGap);
  const TableView view = loose_table(ui, cut_table(stage), table);
  view.mark(flip, kWhite, false);
  const Coins now = table.pattern_of(story_.end(table));

  const float size = std::min({stage.w / 4.1f, stage.h / 3.6f, 84.f});
  const Rect chart = Rect::around(stage.centre(), size * 3.9f, size * 3.4f);
  for (int i = 0; i < 3; ++i) {
    const Coins pattern = square_.patterns()[i];
    Rect row = chart.row(i, 3, size * 0.2f);
    const Rect whole = row;
    const Rect tile = row.cut_left(size);
    draw_pattern(ui, tile, table, pattern);
    if (pattern == now) highlight(ui, tile);
    const Rect gap = row.cut_left(size * 0.8f);
    ui.paint.arrow(gap.at(0.25f, 0.5f), gap.at(0.85f, 0.5f), ui.theme.muted, 2.5f);
    std::vector<std::string> results;
    for (const Coins result : {0, kSingle, kAdjacent, kDiagonal}) {
      bool happens = false;
      for (int steps = 0; steps < table.n; ++steps) {
        happens = happens || table.pattern_of(table.turned(pattern, steps) ^ flip) == result;
      }
      if (!happens) continue;
      // The single flip has three results from the odd coin, which must share the row.
      const Rect place =
          Rect::around(row.cut_left(flip == kSingle && i == 0 ? size * 0.7f : size * 1.05f).centre(),
                       flip == kSingle && i == 0 ? size * 0.32f : size / 2);
      result == 0 ? draw_win(ui, place) : draw_pattern(ui, place, table, result);
      results.push_back(pattern_name(ui, table, result));
    }
    ui.describe(concat({"why/outcome/", i}), Role::text,
                concat({pattern_name(ui, table, pattern), " → ", join(results, "; ")}), whole);
  }

  controls = Rect::around(controls.centre(), std::min(controls.w, 400.f), controls.h);
  const std::string pressed =
      button_rows(ui, controls,
                  {{"why/turn", ui.say("coins.why.turn")},
                   {"why/flip", ui.say("coins.why.do", {{"letter", letter(ui, flip)}}), Look::primary}},
                  true);
  if (pressed == "why/flip") flip_now(flip);
  if (pressed == "why/turn") {
    if (Story::is_flip(count_of(story_.moves))) story_.moves.push_back(0);
    film_.cut_to(count_of(story_.moves));
    story_.moves.push_back(1);
  }
  return ui.say("coins.why.now", {{"pattern", pattern_name(ui, table, now)}});
}

std::string CoinsWhy::seven_moves(Ui& ui, Rect stage) {
  const Table& table = square_.table();
  const Plan plan = *square_.sure_plan(square_.at_start());
  const int count = count_of(plan);
  const float pitch = std::min(stage.w / (count + 1), 80.f);
  const float row_height = std::min(pitch, stage.h / 5.2f);
  Rect block = Rect::around(stage.centre(), pitch * (count + 1), row_height * 5);
  const Ui::Group group(ui, {"why/moves", Role::board, ui.say("coins.flips"), block});

  Belief belief = square_.at_start();
  std::string remark;
  const int shown = moves_shown_;
  for (int column = 0; column <= count; ++column) {
    Rect strip = block.cut_left(pitch);
    if (column > 0) belief = square_.after(belief, plan[column - 1]);
    const std::string name = column > 0 ? letter(ui, plan[column - 1]) : "";
    const std::string spoken = column > 0 ? ui.say("coins.why.move", {{"number", column}, {"letter", name}})
                                          : ui.say("coins.why.start");
    if (ui.add({.id = concat({"why/move/", column}),
                .role = Role::toggle,
                .label = spoken,
                .rect = strip,
                .on = column == shown})) {
      moves_shown_ = column;
    }
    if (column == shown) ui.paint.fill(strip, kGold.faded(0.22f), 10);
    ui.paint.text(strip.cut_top(row_height * 0.7f).centre(), name, kHeading, ui.theme.ink);
    const float half = std::min(pitch, row_height) * 0.43f;
    const Point flip_place = strip.cut_top(row_height, row_height * 0.2f).centre();
    if (column > 0) draw_flip(ui, Rect::around(flip_place, half * 0.8f), table, plan[column - 1]);

    std::vector<std::string> names;
    for (const Coins pattern : square_.patterns()) {
      const Point at = strip.cut_top(row_height).centre();
      const bool possible = (belief & square_.only(pattern)) != 0;
      if (column <= shown) {
        draw_pattern(ui, Rect::around(at, half), table, pattern, possible);
      } else {
        ui.paint.text(at, "?", kStrong, ui.theme.muted);
      }
      if (possible) names.push_back(pattern_name(ui, table, pattern));
    }
    if (column != shown) continue;
    remark = names.empty() ? ui.say("coins.why.none_left")
                           : ui.say("coins.why.left", {{"patterns", join(names, "; ")}});
  }
  return remark;
}

std::string CoinsWhy::eight_coins(Ui& ui, Rect stage) {
  constexpr Table kEight{8};
  Rect controls = stage.cut_bottom(kTouchSize, kSmallGap);
  const TableView view = loose_table(ui, stage, kEight);
  const Coins coins = story_.end(kEight);
  int differing = 0;
  for (int i = 0; i < 4; ++i) {
    const Point from = mix(view.centre(), view.corner(i), 0.66f);
    const Point to = mix(view.centre(), view.corner(i + 4), 0.66f);
    const bool differs = ((coins & kEight.corner(i)) == 0) != ((coins & kEight.corner(i + 4)) == 0);
    differs ? ui.paint.dashes(from, to, kRust, 4) : ui.paint.line(from, to, kTeal, 4);
    differing += differs ? 1 : 0;
  }
  controls = Rect::around(controls.centre(), std::min(controls.w, 460.f), controls.h);
  const auto doubled = [&](Coins flip) {
    return Button{concat({"why/double/", flip}), ui.say("coins.why.twice", {{"letter", letter(ui, flip)}})};
  };
  const std::string pressed =
      button_rows(ui, controls, {doubled(kDiagonal), doubled(kAdjacent), doubled(kSingle)}, true);
  for (const Coins flip : {kDiagonal, kAdjacent, kSingle}) {
    if (pressed == doubled(flip).id) flip_now(flip << 4 | flip);
  }
  return ui.say(differing == 0 ? "coins.why.pairs_agree" : "coins.why.pairs_differ", {{"count", differing}});
}

}  // namespace kavics::coins
