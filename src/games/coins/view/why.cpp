#include "games/coins/view/why.h"

#include "games/coins/view/glyphs.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

constexpr Coins kWon = 0;

constexpr Step kSteps[] = {
    Step::prediction("1", 4, 2),
    Step::prediction("2", 3, 3).formerly("kind=plan&maybe=0101&most=1"),
    Step::task("2b", "kind=possible&maybe=0001-0011&flips=0101").formerly("kind=possible&flips=0101"),
    Step::prediction("3", 3, 3).formerly("kind=plan&maybe=0011&most=2&track=1"),
    Step::task("3b", "kind=possible&flips=0101-0011-0101"),
    Step::prediction("4", 3, 1).formerly("kind=plan&maybe=0001&most=4&track=1"),
    Step::task("5", "kind=plan&most=7"),
    Step::task("6", "kind=plan&n=8&maybe=00110011&most=2"),
    Step::prediction("6b", 3, 2),
    Step::prediction("7", 4, 4),
    Step::prediction("8", 3, 3),
    Step::task_alone("9", "kind=holdout&n=5&rounds=4").formerly("kind=holdout&n=3&rounds=4"),
    Step::task_alone("10", "kind=plan&goal=heads&maybe=0011|0110|1001"),
};

void draw_tile_of(Ui& ui, Rect rect, Coins pattern) {
  if (pattern != kWon) {
    draw_pattern(ui, rect, {}, pattern);
    return;
  }
  ui.paint.fill(rect, kGold, rect.w * 0.18f);
  star(ui, rect.centre(), rect.w * 0.34f, kNavy);
}

void draw_well(Ui& ui, Rect rect, bool is_current) {
  ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
  if (is_current) ui.paint.stroke(rect, ui.theme.first, kButtonRadius, 3);
}

std::string remark_on(const Catalogue& strings, Coins pattern) {
  return strings.say("coins.why.now", {{"pattern", pattern_name(strings, {}, pattern)}});
}

// A pattern, an arrow, and all that the flip can make of it: downwards in a tall cell, else across.
std::string draw_outcomes(Ui& ui, Rect cell, Coins pattern, Coins flip) {
  constexpr Table kSquare;
  std::vector<Coins> results = kSquare.outcomes(pattern, flip);
  std::ranges::sort(results);
  const bool is_tall = cell.h > cell.w * 0.7f;
  const float size = is_tall ? cell.h * 0.4f : std::min(cell.h, cell.w / 3.6f);
  draw_tile_of(ui, (is_tall ? cell.cut_top(size) : cell.cut_left(size)).square(), pattern);
  const Point arrow = (is_tall ? cell.cut_top(size / 2) : cell.cut_left(size / 2)).centre();
  const Point half = (is_tall ? Point{0, 1} : Point{1, 0}) * (size * 0.17f);
  ui.paint.arrow(arrow - half, arrow + half, ui.theme.muted, 2.5f);

  const int count = count_of(results);
  const float width = std::min(cell.w, count * (size + 3) - 3);
  cell = is_tall ? Rect::around(cell.centre(), width, cell.h) : cell.cut_left(width);
  for (int i = 0; i < count; ++i) draw_tile_of(ui, cell.column(i, count, 3).square(), results[i]);
  return concat({pattern_name(ui, kSquare, pattern), " → ", pattern_names(ui, kSquare, results)});
}

}  // namespace

std::string letter(const Catalogue& strings, Coins flip) {
  return strings.say(concat({"coins.letter.", Table{}.write(flip)}));
}

CoinsWhy::CoinsWhy(const Start& start) : Why(start, kSteps) {}

void CoinsWhy::enter(int step) {
  constexpr Coins kTwoPairsDiffer = 0b01100011;
  constexpr Coins kStarts[] = {kSingle, kDiagonal, kAdjacent, kSingle, 0, 0b00110011};
  constexpr Coins kSecondStarts[] = {0, kAdjacent, 0, 0, 0, kTwoPairsDiffer};
  story_ = {step > count_of(kStarts) ? kTwoPairsDiffer : (part() == 1 ? kStarts : kSecondStarts)[step - 1]};
  film_ = {};
  // Step 3b has asked what is left after its three flips.
  moves_shown_ = step == 3 && part() == 2 ? 3 : 0;
}

void CoinsWhy::keep(Dials& dials, int step) {
  dials.keep("move", moves_shown_, 0, step == 3 ? 3 : step == 5 ? count_of(seven_) : 0);
  const Table& table = step >= 6 ? eight_.table() : square_.table();
  Coins coins = story_.end(table);
  dials.keep("coins", coins, 0, table.all());
  if (coins == story_.end(table)) return;
  story_ = {coins};
  film_ = {};
}

std::string CoinsWhy::figure(Ui& ui, Rect stage, int step) {
  if (is_asking() && step != 7) {
    if (step <= 4) {
      loose_table(ui, stage, square_.table());
    } else {
      paired_table(ui, stage);
    }
    return {};
  }
  switch (step) {
    case 1:
      return three_patterns(ui, stage);
    case 2:
      return one_flip(ui, stage, kDiagonal);
    case 3:
      return part() == 1 ? one_flip(ui, stage, kAdjacent) : seven_moves(ui, stage, 3);
    case 4:
      return one_flip(ui, stage, kSingle);
    case 5:
      return seven_moves(ui, stage, count_of(seven_));
    case 6:
      return doubled_flips(ui, stage);
    case 7:
      return square_of_pairs(ui, stage);
    default:
      return whole_plan(ui, stage);
  }
}

// Flips and turns alternate in a story, so an empty move stands between two of a kind.
void CoinsWhy::make_move(int move, bool is_flip) {
  if (Story::is_flip(count_of(story_.moves)) != is_flip) story_.moves.push_back(0);
  film_.cut_to(count_of(story_.moves));
  story_.moves.push_back(move);
}

TableView CoinsWhy::loose_table(Ui& ui, Rect rect, const Table& table) {
  const TableView view(ui, rect, table);
  view.draw(film_.advance(ui, table, story_, count_of(story_.moves)));
  // The questions about eight coins are about the coins as they lie.
  if (is_asking() && table == eight_.table()) {
    view.describe(story_.end(table));
  } else if (const Coins tapped = view.choose(0, story_.end(table))) {
    make_move(tapped, true);
  }
  return view;
}

std::string CoinsWhy::three_patterns(Ui& ui, Rect stage) {
  const Table& table = square_.table();
  const bool has_names = stage.w >= kRoomy;
  const Rect row = stage.cut_bottom(std::min(stage.h * 0.26f, stage.w / 4), kSmallGap);
  loose_table(ui, stage, table);
  const Coins now = table.pattern_of(story_.end(table));
  int place = 0;
  for (const Coins pattern : {kSingle, kAdjacent, kDiagonal, kWon}) {
    Rect cell = row.column(place++, 4, 6);
    draw_well(ui, cell, pattern == now);
    if (has_names) {
      label(ui, cell.cut_bottom(30).moved({0, -5}), pattern_name(ui, table, pattern), kCaption, ui.theme.ink);
    }
    draw_tile_of(ui, cell.inset(cell.h * 0.1f).square(), pattern);
  }
  return remark_on(ui, now);
}

std::string CoinsWhy::one_flip(Ui& ui, Rect stage, Coins flip) {
  const Table& table = square_.table();
  Rect controls = stage.cut_bottom(kTouchSize, kSmallGap);
  const bool is_beside = stage.w < kRoomy || stage.w > stage.h * 1.3f;
  const Rect chart = is_beside ? stage.cut_right(stage.w * 0.46f, 4) : stage.cut_bottom(stage.h * 0.33f, 4);
  loose_table(ui, stage, table).mark(flip, false);
  const Coins now = table.pattern_of(story_.end(table));
  for (int i = 0; i < 3; ++i) {
    const Coins pattern = square_.patterns()[i];
    const Rect rows = Rect::around(chart.centre(), chart.w, std::min(chart.h, chart.w * 1.2f));
    const Rect cell = is_beside ? rows.row(i, 3, 6) : chart.column(i, 3, kSmallGap);
    draw_well(ui, cell, pattern == now);
    const Rect inside = cell.inset(std::min(cell.w * 0.045f, 10.f));
    ui.describe(concat({"why/outcome/", i}), Role::text, draw_outcomes(ui, inside, pattern, flip), cell);
  }

  controls = Rect::around(controls.centre(), std::min(controls.w, 400.f), controls.h);
  if (button(ui, controls.column(0, 2, kSmallGap), {"why/turn", ui.say("coins.why.turn")}))
    make_move(1, false);
  if (button(ui, controls.column(1, 2, kSmallGap),
             {"why/flip", ui.say("coins.why.do", {{"letter", letter(ui, flip)}}), Look::primary})) {
    make_move(flip, true);
  }
  return remark_on(ui, now);
}

std::string CoinsWhy::seven_moves(Ui& ui, Rect stage, int count) {
  const Table& table = square_.table();
  const float pitch = std::min(stage.w / (count + 1), 124.f);
  const float row_height = std::min(pitch * 1.2f, stage.h / 5);
  const float half = std::min(pitch, row_height) * 0.43f;
  Rect block = Rect::around(stage.centre(), pitch * (count + 1), row_height * 5);
  const Ui::Group group(ui, {"why/moves", Role::board, ui.say("coins.flips"), block});

  Belief belief = square_.at_start();
  std::string remark;
  const int shown = moves_shown_;
  for (int column = 0; column <= count; ++column) {
    Rect strip = block.cut_left(pitch);
    if (column > 0) belief = square_.after(belief, seven_[column - 1]);
    const std::string name = column > 0 ? letter(ui, seven_[column - 1]) : "";
    const std::string spoken = column > 0 ? ui.say("coins.why.move", {{"number", column}, {"letter", name}})
                                          : ui.say("coins.why.start");
    if (ui.add({.id = concat({"why/move/", column}),
                .role = Role::toggle,
                .label = spoken,
                .rect = strip,
                .on = column == shown})) {
      moves_shown_ = column;
    }
    ui.paint.fill(strip.inset(1, 0), column == shown ? kGold.faded(0.26f) : ui.theme.paper, 10);
    ui.paint.text(strip.cut_top(row_height * 0.8f).centre(), name, kHeading, ui.theme.ink);
    const Point flip_place = strip.cut_top(row_height * 0.8f, row_height * 0.3f).centre();
    if (column > 0) draw_flip(ui, Rect::around(flip_place, half * 0.8f), table, seven_[column - 1]);

    for (const Coins pattern : square_.patterns()) {
      const Point at = strip.cut_top(row_height).centre();
      if (column <= shown) {
        draw_pattern(ui, Rect::around(at, half), table, pattern, (belief & square_.only(pattern)) != 0);
      } else {
        ui.paint.text(at, "?", kStrong, ui.theme.muted);
      }
    }
    if (column != shown) continue;
    remark = ui.say(belief == 0 ? "coins.why.none_left" : "coins.why.left",
                    {{"patterns", pattern_names(ui, table, square_.patterns_in(belief))}});
  }
  return remark;
}

}  // namespace kavics::coins
