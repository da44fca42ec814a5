#include "ui/widgets/columns.h"

#include <bit>

#include "ui/widgets/icon.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kLargestColumn = 120;
constexpr float kLargestRowHeight = 96;
constexpr int kMostDots = 16;

// A small block shows its pebbles.
void draw_block(Ui& ui, Rect cell, int size, Colour colour) {
  const Rect block = Rect::around(cell.centre(), std::min(cell.w, cell.h * 1.3f) * 0.86f, cell.h * 0.8f);
  ui.paint.fill(block, colour, block.shorter() * 0.2f);
  if (size > kMostDots || block.shorter() < kTinyCell) return;
  const int down = 1 << (std::countr_zero(static_cast<unsigned>(size)) / 2);
  const int across = size / down;
  const float pitch = std::min(block.shorter() * 0.84f / std::max(across, 2), block.h / 2);
  for (int i = 0; i < size; ++i) {
    const int row = i / across;
    ui.paint.disc(block.centre() + Point{i % across - (across - 1) / 2.f, row - (down - 1) / 2.f} * pitch,
                  pitch * 0.36f, kWhite);
  }
}

}  // namespace

Columns Columns::of(const std::vector<int>& heaps, bool shows_balance) {
  Columns columns{.shows_balance = shows_balance};
  for (const int heap : heaps) columns.rows.push_back({concat({heap}), heap});
  return columns;
}

void Columns::draw(Ui& ui, Rect area) const {
  int all = room;
  int odd = 0;
  float name_width =
      std::max({ui.paint.width(heading, kCaption), ui.paint.width(total, kStrong), kTouchSize - kSmallGap}) +
      kSmallGap;
  std::vector<std::string> spoken;
  if (!heading.empty()) spoken.push_back(heading);
  for (const Row& row : rows) {
    all |= row.number;
    odd ^= row.number;
    name_width = std::max(name_width, ui.paint.width(row.name, kStrong) + kSmallGap);
    std::vector<int> blocks;
    for (auto size = static_cast<int>(std::bit_floor(static_cast<unsigned>(row.number))); size > 0;
         size /= 2) {
      if (row.number & size) blocks.push_back(size);
    }
    spoken.push_back(concat({row.name, " = ", blocks.empty() ? "0" : join_numbers(blocks, " + ")}));
  }
  if (!total.empty()) spoken.push_back(total);
  const int places = static_cast<int>(std::bit_width(static_cast<unsigned>(all)));
  const int lines = count_of(rows) + 2;
  Rect table = Rect::around(area.centre(), std::min(area.w, (places + 1) * kLargestColumn),
                            std::min(area.h, lines * kLargestRowHeight));
  ui.describe("columns", Role::image, join(spoken, "; "), table);
  const Rect names = table.cut_left(std::max(name_width, table.w / (places + 1)));
  for (int i = 0; i < count_of(rows); ++i)
    label(ui, names.row(i + 1, lines, 0), rows[i].name, table.h / lines < kSmallCell ? kStrong : kTitle,
          ui.theme.ink);
  label(ui, names.row(0, lines, 0), heading, kCaption, ui.theme.muted);
  label(ui, names.row(lines - 1, lines, 0), total, kStrong, ui.theme.ink);
  for (int place = 0; place < places; ++place) {
    const int size = 1 << (places - 1 - place);
    const Rect column = table.column(place, places, 2);
    const bool is_odd = shows_balance && (odd & size);
    ui.paint.fill(column, is_odd ? kRust.faded(0.14f) : ui.theme.paper, kSmallGap);
    const std::string title = concat({size});
    if (ui.paint.width(title, kCaption) <= column.w)
      label(ui, column.row(0, lines, 0), title, kStrong, ui.theme.muted);
    for (int i = 0; i < count_of(rows); ++i) {
      if (rows[i].number & size) draw_block(ui, column.row(i + 1, lines, 0), size, is_odd ? kRust : kTeal);
    }
    const Rect foot = column.row(lines - 1, lines, 0);
    if (shows_balance)
      icon(ui, is_odd ? Icon::close : Icon::check, foot.centre(), std::min(foot.shorter(), kTinyCell),
           is_odd ? ui.theme.second : ui.theme.first);
  }
}

}  // namespace kavics
