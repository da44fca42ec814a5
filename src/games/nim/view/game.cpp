#include "games/nim/view/game.h"

#include "duel/duel_round.h"
#include "games/nim/course/course.h"
#include "games/nim/view/board.h"
#include "ui/widgets/pebble.h"

namespace kavics::nim {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, kFelt, kButtonRadius);
  const float pitch = std::min(rect.w / 6.4f, rect.h / 4.2f);
  for (int row = 0; row < 3; ++row) {
    const Point middle = rect.centre() + Point{0, (row - 1) * 1.2f * pitch};
    ui.paint.fill(Rect::around(middle, 5.4f * pitch, 1.05f * pitch), ui.theme.paper, pitch * 0.3f);
    for (int i = 0; i < 3 + row; ++i)
      pebble(ui, middle + Point{i - 2.f, 0} * pitch, pitch * 0.4f, 7 * row + i,
             row == 0 && i > 0 ? ui.theme.first : Colour{});
  }
}

constexpr auto kPlayKeys = duel_keys(&kHeaps, &kTake);
constexpr View kViews[] = {View::play(open_duel<NimBoard>, kPlayKeys),
                           View::explore(open_explore, kExploreKeys), View::why(open_why, kVariantKeys),
                           View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{"nim", draw_tile, kViews, kinds, kLevels, kChapters, kDailyLevels};

}  // namespace kavics::nim
