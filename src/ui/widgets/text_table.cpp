#include "ui/widgets/text_table.h"

#include <numeric>

#include "ui/widgets/label.h"

namespace kavics {

void text_table(Ui& ui, Rect area, const TextTable& spec) {
  constexpr float kTextShareOfRow = 0.42f;
  std::vector<TextTable::Row> lines = spec.rows;
  const int headers = spec.header.empty() ? 0 : 1;
  if (headers > 0) lines.insert(lines.begin(), spec.header);
  const int count = count_of(lines);
  const int columns = count_of(lines.front());

  std::vector<float> widths(columns);
  for (const TextTable::Row& line : lines) {
    for (int i = 0; i < columns; ++i) widths[i] = std::max(widths[i], ui.paint.width(line[i], kCaption));
  }
  const float natural = std::accumulate(widths.begin(), widths.end(), 0.f);
  const float fitting =
      std::min(area.h / count * kTextShareOfRow, (area.w - (columns + 1) * kGap) / natural * kCaption.size);
  const Font font{std::floor(std::clamp(fitting, kCaption.size, kDisplay.size)), true};
  const float scale = font.size / kCaption.size;
  const float spare = (area.w - natural * scale) / columns;

  for (int i = 0; i < count; ++i) {
    Rect row = area.row(i, count, area.h / count < kTinyCell ? 1 : 4);
    ui.describe(concat({spec.id, "/", i}), Role::text, join(lines[i], "; "), row);
    if (i >= headers)
      ui.paint.fill(row, i - headers == spec.marked ? kGold.faded(0.3f) : ui.theme.paper, kSmallGap);
    for (int column = 0; column < columns; ++column) {
      label(ui, row.cut_left(widths[column] * scale + spare), lines[i][column], font,
            i < headers ? ui.theme.muted : ui.theme.ink);
    }
  }
}

}  // namespace kavics
