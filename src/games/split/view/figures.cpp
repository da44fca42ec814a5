#include "games/split/view/figures.h"

#include "duel/winners.h"
#include "impartial/advice.h"
#include "play/seating.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/scroll.h"

namespace kavics::splitting {
namespace {

int worth_of(int heap, int part) { return grundy_value(part) ^ grundy_value(heap - part); }

// Who wins, and with which split if it is the player to move.
std::string verdict(const Catalogue& strings, const std::vector<int>& sizes) {
  const std::vector<std::string> moves = winning_moves(Match<SplitRules>(SplitRules{sizes}));
  if (moves.empty()) return strings.say("split.verdict.second");
  const std::vector<int64_t> cut = *parse_counts(moves[0]);
  return strings.say(
      moves.size() == 1 ? "split.verdict.only" : "split.verdict.first",
      {{"heap", cut[0]}, {"parts", parts_text(static_cast<int>(cut[0]), static_cast<int>(cut[1]))}});
}

}  // namespace

std::string show_xor(Ui& ui, Rect area, const std::vector<int>& sizes) {
  constexpr float kLeastRow = 30;
  const Heaps heaps = heaps_of(sizes);
  Columns columns{.heading = concat({ui.say("split.xor.heap"), ": ", ui.say("split.plot.value")}),
                  .total = concat({"XOR ", SplitRules{}.value_of(heaps)})};
  const auto add = [&columns](Lot lot) {
    const int value = lot.count % 2 * grundy_value(lot.size);
    const std::string copies = lot.count > 1 ? concat({lot.count, "×"}) : "";
    columns.rows.push_back({concat({copies, lot.size, ": ", value}), value});
  };
  // Equal heaps cancel in pairs, so a long position is shown with one row for each size.
  if ((count_of(sizes) + 2) * kLeastRow > area.h) {
    for (const Lot& lot : heaps) add(lot);
  } else {
    for (const int size : sizes) add({size, 1});
  }
  const float height = std::max((count_of(columns.rows) + 2) * kLeastRow, area.h);
  Scroll scroll(ui, "xor", ui.say("split.tool.xor"), area.inset(-kSmallGap, 0));
  scroll.set_height(height);
  columns.draw(ui, {area.x, scroll.top(), area.w, height});
  return verdict(ui, sizes);
}

std::optional<int> cut_worth(int heap, int value) {
  for (int part = 1; 2 * part < heap; ++part) {
    if (worth_of(heap, part) == value) return part;
  }
  return std::nullopt;
}

void show_cuts(Ui& ui, Rect area, int heap, std::optional<int> marked) {
  constexpr float kLeastPebble = 7;
  const int count = SplitRules{}.most_of(heap);
  const int across = area.h / count < kSmall.size + 4 ? 2 : 1;
  const int rows = (count + across - 1) / across;
  area = Rect::around(area.centre(), area.w, std::min(area.h, rows * 2 * kButtonHeight));
  for (int part = 1; part <= count; ++part) {
    Rect row = area.row((part - 1) % rows, rows, 2).column((part - 1) / rows, across, kSmallGap);
    const std::string parts = parts_text(heap, part);
    const int worth = worth_of(heap, part);
    ui.describe(concat({"cut/", part}), Role::text,
                ui.say("split.task.value.cut", {{"parts", parts}, {"value", worth}}), row);
    ui.paint.fill(row, worth == marked ? kGold.faded(0.3f) : ui.theme.paper, kSmallGap);
    const Font font = row.h < kTouchSize || row.w < kCompact ? kCaption : kHeading;
    chip(ui, row.cut_right(std::min(row.h, row.w / 4)), worth, worth == 0 ? Chip::gold : Chip::plain);
    label(ui, row.cut_left(ui.paint.width("0 + 00", font) + kGap), parts, font, ui.theme.ink);
    const float sum_width = ui.paint.width("0 xor 0 =", font) + kSmallGap;
    if (row.w < sum_width) continue;
    label(ui, row.cut_right(sum_width),
          concat({grundy_value(part), " xor ", grundy_value(heap - part), " ="}), font, ui.theme.muted);
    const float pitch = std::min((row.w - kSmallGap) / heap, kSmallCell);
    const Rect line = Rect::around(row.centre(), row.w, std::min(row.h, pitch));
    if (pitch >= kLeastPebble) Strip(ui, line, heap, pitch).draw(part, ui.theme.first);
  }
}

std::string show_mex(Ui& ui, Rect area, int heap) {
  constexpr int kValuesShown = 6;
  const Rect values = area.cut_bottom(std::min(area.h * 0.2f, 72.f), 4);
  show_cuts(ui, area, heap);
  const Rect line = Rect::around(values.centre(), std::min(values.w, values.h * kValuesShown), values.h);
  for (int value = 0; value < kValuesShown; ++value) {
    const Rect cell = line.column(value, kValuesShown, 0);
    chip(ui, cell, value, value == grundy_value(heap) ? Chip::first : Chip::faint);
    if (cut_worth(heap, value))
      ui.paint.line(cell.at(0.25f, 0.75f), cell.at(0.75f, 0.25f), ui.theme.second, 2.5f);
  }
  return concat(
      {ui.say("split.mex", {{"heap", heap}, {"value", grundy_value(heap)}}), " ", verdict(ui, {heap})});
}

std::string show_heap_rows(Ui& ui, Rect area, HeapRows rows, int& chosen) {
  const int count = rows.last - rows.first + 1;
  const float name_width = area.w < kCompact ? 72 : 120;
  const Ui::Group group(ui, {"winners", Role::board, ui.say("split.heaps"), area});
  for (int heap = rows.first; heap <= rows.last; ++heap) {
    Rect row = area.row(heap - rows.first, count, area.h < kTight ? 2 : kSmallGap);
    const bool is_known = heap <= rows.known;
    const bool second_wins = grundy_value(heap) == 0;
    ui.paint.fill(row, heap == chosen && is_known ? kGold.faded(0.3f) : ui.theme.paper, kSmallGap);
    if (is_known && ui.add({.id = concat({"winner/", heap}),
                            .role = Role::toggle,
                            .label = ui.say("split.heap", {{"size", heap}}),
                            .rect = row,
                            .on = heap == chosen}))
      chosen = heap;
    chip(ui, row.cut_left(std::clamp(row.h, kTinyCell, area.w / 8 + kGap), 4), heap,
         !is_known     ? Chip::plain
         : second_wins ? Chip::second
                       : Chip::first);
    label(ui, row.cut_right(name_width, 4), is_known ? winner_name(ui, second_wins) : "?",
          area.w < kCompact ? kCaption : kHeading,
          !is_known ? ui.theme.muted : ui.theme.of(second_wins ? Side::second : Side::first));
    const float pitch = std::min(row.w / rows.last, row.h * 0.8f);
    const Strip strip(
        ui, Rect::around(row.cut_left(heap * pitch).centre(), heap * pitch, std::min(row.h, 2 * pitch)), heap,
        pitch);
    const int cut = is_known ? cut_worth(heap, 0).value_or(0) : 0;
    strip.draw(cut, ui.theme.first);
    if (cut > 0) strip.knife(cut, ui.theme.first);
  }
  return concat({chosen, ": ", verdict(ui, {chosen})});
}

std::string show_winners(Ui& ui, Rect area, int most, int& chosen) {
  const auto second_wins = [](int heap) { return grundy_value(heap) == 0; };
  chosen = pick_among_winners(ui, area, {"winner", ui.say("split.heaps"), 1, most, second_wins}, chosen);
  return concat({chosen, ": ", verdict(ui, {chosen})});
}

}  // namespace kavics::splitting
