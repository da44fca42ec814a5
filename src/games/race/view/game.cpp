#include "games/race/view/game.h"

#include "duel/duel_round.h"
#include "games/race/course/course.h"
#include "games/race/view/board.h"

namespace kavics::race {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xDCEDE9), kButtonRadius);
  // A bar must be wide enough for two digits of the smallest type.
  constexpr float kLeastChart = 104;
  const float width = std::min(std::max(rect.shorter() * 0.86f, kLeastChart), rect.w * 0.86f);
  const Rect chart = Rect::around(rect.centre(), width, rect.shorter() * 0.7f);
  constexpr int kSaid[] = {1, 3, 7, 21};
  for (int i = 0; i < 4; ++i) {
    Rect bar = chart.column(i, 4, chart.w * 0.03f);
    bar = bar.cut_bottom(chart.h * (0.43f + 0.19f * i));
    ui.paint.fill(bar, i % 2 == 0 ? kTeal : kRust, bar.w * 0.2f);
    if (width < kLeastChart * 0.8f) continue;
    ui.paint.text({bar.centre().x, bar.y + std::min(bar.w, bar.h) * 0.5f}, concat({kSaid[i]}),
                  {std::max(bar.w * 0.48f, kSmall.size), true}, kWhite);
  }
}

constexpr auto kPlayKeys = duel_keys(&kTarget, &kSaid, &kTimes, &kForm);
constexpr View kViews[] = {View::play(open_duel<RaceBoard>, kPlayKeys),
                           View::explore(open_explore, kVariantKeys), View::why(open_why, kVariantKeys),
                           View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{"race", draw_tile, kViews, kinds, kLevels, kChapters, kDailyLevels};

}  // namespace kavics::race
