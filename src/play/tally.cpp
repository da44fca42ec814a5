#include "play/tally.h"

#include <algorithm>

#include "ui/widgets/icon.h"

namespace kavics {

void show_tally(Ui& ui, Rect row, int done, int all, std::string_view spoken) {
  if (ui.on_paper) return;
  const float pitch = std::min(row.w / all, row.h + kSmallGap);
  row = Rect::around(row.centre(), pitch * all, row.h);
  ui.describe("task/tally", Role::status, spoken, row);
  for (int i = 0; i < all; ++i) {
    const Point centre = row.column(i, all, 0).centre();
    const float radius = pitch * 0.36f;
    ui.paint.disc(centre, radius, i < done ? kGold : kMist.faded(0.45f));
    if (i < done) icon(ui, Icon::check, centre, radius * 1.4f, kNavy);
  }
}

}  // namespace kavics
