#include "games/coins/view/game.h"

#include "games/coins/course/course.h"
#include "games/coins/view/play.h"
#include "games/coins/view/table_view.h"
#include "games/coins/view/why.h"
#include "play/round_screen.h"

namespace kavics::coins {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, kFelt, kButtonRadius);
  TableView(ui, rect.square().inset(rect.shorter() * 0.02f), {})
      .draw({.coins = 0b0101, .flipping = 0b0010, .flip_progress = 0.3f, .turn = 0.14f});
}

constexpr const Key* kPlayKeys[] = {&kCount, &kGoal, &kOpponent, &kRole, &kLaid, &kSecret, &kEnd, &kSeen};
constexpr View kViews[] = {View::play(open_play<CoinsRound>, kPlayKeys), View::explore(open_explore),
                           View::why(open_as<CoinsWhy>), View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{.id = "coins",
                 .draw_tile = draw_tile,
                 .views = kViews,
                 .kinds = kinds,
                 .levels = kLevels,
                 .chapters = kChapters,
                 .daily_levels = kDailyLevels,
                 .stage_ratio = 1};

}  // namespace kavics::coins
