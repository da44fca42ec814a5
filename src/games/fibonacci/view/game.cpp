#include "games/fibonacci/view/game.h"

#include "duel/duel_round.h"
#include "games/fibonacci/course/course.h"
#include "games/fibonacci/view/board.h"
#include "ui/widgets/pebble.h"

namespace kavics::fibonacci {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xF6E1D7), kButtonRadius);
  const float pitch = std::min(rect.w / 5.8f, rect.h / 4);
  for (int i = 0; i < 15; ++i) {
    const int row = i / 5;
    pebble(ui, rect.centre() + Point{i % 5 - 2.f, row - 1.f} * pitch, pitch * 0.43f, i,
           i >= 13 ? ui.theme.first : Colour{});
  }
}

constexpr auto kPlayKeys = duel_keys(&kPile, &kCap, &kTimes);
constexpr View kViews[] = {View::play(open_duel<FibonacciBoard>, kPlayKeys),
                           View::explore(open_explore, kVariantKeys), View::why(open_why, kVariantKeys),
                           View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{"fibonacci", draw_tile, kViews, kinds, kLevels, kChapters, kDailyLevels};

}  // namespace kavics::fibonacci
