#include "games/split/view/game.h"

#include "duel/duel_round.h"
#include "games/split/course/course.h"
#include "games/split/view/board.h"
#include "ui/widgets/pebble.h"

namespace kavics::splitting {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xE5E8F1), kButtonRadius);
  const float pitch = std::min(rect.w / 7.4f, rect.h / 4.4f);
  constexpr Point kPlaces[] = {{-2.6f, 1},     {-1.6f, 1}, {-0.6f, 1}, {-2.1f, 0.15f}, {-1.1f, 0.15f},
                               {-1.6f, -0.7f}, {1.6f, 1},  {2.6f, 1},  {2.1f, 0.15f}};
  int index = 0;
  for (const Point place : kPlaces) pebble(ui, rect.centre() + place * pitch, pitch * 0.52f, index++);
  ui.paint.dashes(rect.centre() + Point{0.5f, -1.6f} * pitch, rect.centre() + Point{0.5f, 1.7f} * pitch,
                  ui.theme.second, 3);
}

constexpr auto kPlayKeys = duel_keys(&kHeaps, &kEqual);
constexpr View kViews[] = {View::play(open_duel<SplitBoard>, kPlayKeys),
                           View::explore(open_explore, kVariantKeys), View::why(open_why, kVariantKeys),
                           View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{"split", draw_tile, kViews, kinds, kLevels, kChapters, kDailyLevels};

}  // namespace kavics::splitting
