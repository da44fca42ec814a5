#include "games/split/view/figures.h"

#include <bit>

#include "duel/winners.h"
#include "impartial/advice.h"
#include "play/seating.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/scroll.h"

namespace kavics::splitting {
namespace {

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
  // Equal heaps cancel in pairs, so a long position is shown with one row for each size.
  const Heaps heaps = heaps_of(sizes);
  const int fitting = std::max(static_cast<int>(area.h / 30) - 2, 1);
  Heaps rows = heaps;
  if (count_of(sizes) <= fitting) {
    rows.clear();
    for (const int size : sizes) rows.push_back({size, 1});
  }
  int bits = 3;
  for (const Lot& lot : heaps) bits = std::max<int>(bits, std::bit_width<unsigned>(grundy_value(lot.size)));

  const int lines = count_of(rows) + 2;
  const float height = std::clamp(area.h / lines, 30.f, 130.f);
  Scroll scroll(ui, "xor", ui.say("split.tool.xor"), area.inset(-kSmallGap, 0));
  scroll.set_height(lines * height);
  const float width = std::min(area.w, 280.f + bits * 110);
  for (int line = 0; line < lines; ++line) {
    const bool is_total = line == lines - 1;
    Rect row{area.centre().x - width / 2,
             scroll.top() + std::max(area.h - lines * height, 0.f) / 2 + line * height, width, height};
    const Lot lot = line == 0 || is_total ? Lot{} : rows[line - 1];
    const int value = is_total ? SplitRules{}.value_of(heaps) : lot.count % 2 * grundy_value(lot.size);
    const std::string name = line == 0       ? ui.say("split.xor.heap")
                             : is_total      ? "XOR"
                             : lot.count > 1 ? concat({lot.count, "×", lot.size})
                                             : concat({lot.size});
    if (line > 0) ui.describe(concat({"xor/", line}), Role::text, concat({name, ": ", value}), row);
    if (is_total) ui.paint.fill({row.x, row.y - 1, row.w, 2}, ui.theme.ink);
    const Font font = line == 0 ? kCaption : kHeading;
    const Colour colour = line == 0 ? ui.theme.muted : ui.theme.ink;
    label(ui, row.cut_left(std::max(width * 0.22f, 58.f)), name, font, colour);
    label(ui, row.cut_left(width * 0.2f), line == 0 ? ui.say("split.plot.value") : concat({value}), font,
          colour);
    for (int bit = 0; bit < bits; ++bit) {
      const Rect cell = row.column(bits - 1 - bit, bits, 0);
      const int digit = value >> bit & 1;
      line == 0 ? label(ui, cell, concat({1 << bit}), font, colour)
                : chip(ui, cell, digit,
                       digit == 0 ? Chip::faint
                       : is_total ? Chip::second
                                  : Chip::first);
    }
  }
  return verdict(ui, sizes);
}

std::string show_mex(Ui& ui, Rect area, int heap) {
  constexpr int kValuesShown = 6;
  const int splits = SplitRules{}.most_of(heap);
  const Rect values = area.cut_bottom(std::min(area.h * 0.2f, 72.f), 4);
  const float height = std::min(area.h / splits, 150.f);
  const Rect block = Rect::around(area.centre(), area.w, height * splits);
  unsigned seen = 0;
  for (int part = 1; part <= splits; ++part) {
    Rect row = block.row(part - 1, splits, 2);
    const int value = grundy_value(part) ^ grundy_value(heap - part);
    seen |= 1u << value;
    const std::string sum = concat({grundy_value(part), " xor ", grundy_value(heap - part), " ="});
    ui.describe(concat({"mex/", part}), Role::text, concat({parts_text(heap, part), ": ", sum, " ", value}),
                row);
    chip(ui, row.cut_right(std::min(height, kButtonHeight) + 4), value,
         value == 0 ? Chip::gold : Chip::plain);
    label(ui, row.cut_right(74), sum, kNote, ui.theme.muted, kRight);
    label(ui, row.cut_left(54), parts_text(heap, part), kStrong, ui.theme.ink, kLeft);
    const Strip strip(ui, row.inset(4, 1), heap, kSmallCell);
    strip.draw(part, ui.theme.first);
  }
  const Rect line = Rect::around(values.centre(), std::min(values.w, values.h * kValuesShown), values.h);
  for (int value = 0; value < kValuesShown; ++value) {
    const Rect cell = line.column(value, kValuesShown, 0);
    chip(ui, cell, value, value == grundy_value(heap) ? Chip::first : Chip::faint);
    if (seen >> value & 1) ui.paint.line(cell.at(0.25f, 0.75f), cell.at(0.75f, 0.25f), ui.theme.second, 2.5f);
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
    int cut = is_known && !second_wins ? 1 : 0;
    while (cut > 0 && grundy_value(cut) != grundy_value(heap - cut)) ++cut;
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
