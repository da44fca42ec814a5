#include <array>

#include "games/queen/view/figures.h"
#include "maths/golden.h"
#include "ui/widgets/label.h"

namespace kavics::queen {
namespace {

using Row = std::array<std::string, 4>;

Row row_of(const Catalogue& strings, int64_t n) {
  const int64_t a = floor_times_phi(n);
  const double ratio = static_cast<double>(a + n) / static_cast<double>(a);
  return {strings.integer(n), strings.integer(a), strings.integer(a + n), strings.decimal(ratio, 6)};
}

}  // namespace

std::string show_table(Ui& ui, Rect area, int64_t first) {
  const Row names{"n", "a", "b", "b / a"};
  const Row top = row_of(ui, first);
  const auto spoken = [&](const Row& row) {
    return ui.say("queen.table.row", {{"n", row[0]}, {"a", row[1]}, {"b", row[2]}, {"ratio", row[3]}});
  };
  const float ratio_width = std::max(ui.paint.width(top[3], kStrong) + kPadding, area.w / 4);
  const float number_width = (area.w - 2 * kSmallGap - ratio_width) / 3;
  // Numbers too long for four columns get a line each.
  if (ui.paint.width(top[2], kStrong) + kSmallGap > number_width) {
    area = Rect::around(area.centre(), area.w, std::min(area.h, 400.f));
    ui.describe("table", Role::text, spoken(top), area);
    for (int i = 0; i < 4; ++i) {
      Rect line = area.row(i, 4, kSmallGap);
      ui.paint.fill(line, ui.theme.paper, kButtonRadius);
      line = line.inset(kGap, 0);
      label(ui, line.cut_left(44), names[i], kStrong, ui.theme.muted, kLeft);
      label(ui, line, top[i], kTitle, ui.theme.ink, kRight);
    }
    return spoken(top);
  }

  const int rows = std::clamp(static_cast<int>(area.h / 38), 2, 16);
  for (int i = 0; i < rows; ++i) {
    const Rect line = area.row(i, rows, 0);
    const Row row = i == 0 ? names : row_of(ui, first + i - 1);
    if (i % 2 == 1) ui.paint.fill(line, i == 1 ? kGold.faded(0.25f) : ui.theme.paper, 10);
    if (i > 0) ui.describe(concat({"table/", i}), Role::text, spoken(row), line);
    Rect cells = line.inset(kSmallGap, 0);
    for (int column = 0; column < 4; ++column) {
      label(ui, cells.cut_left(column < 3 ? number_width : ratio_width), row[column],
            i <= 1 ? kStrong : kBody, i == 0 ? ui.theme.muted : ui.theme.ink, kRight);
    }
  }
  return spoken(top);
}

}  // namespace kavics::queen
