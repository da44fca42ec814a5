#include "games/queen/view/game.h"

#include "duel/duel_round.h"
#include "games/queen/course/course.h"
#include "games/queen/view/board.h"
#include "games/queen/view/maker.h"

namespace kavics::queen {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xF1E5C8), kButtonRadius);
  Camera camera;
  camera.frame(ui, rect.square().inset(rect.shorter() * 0.09f), 6, 6);
  const Grid grid(ui, camera);
  grid.squares();
  grid.reach({4, 4}, ui.theme.first.faded(0.55f));
  grid.queen({4, 4}, 1.25f);
}

// Proofs, pairs and backwards puzzles would weigh on a first level, so only a task alone and the second part
// load them.
constexpr View task_view() {
  View view = View::task(open_tasks);
  view.module = "-advanced";
  return view;
}

constexpr auto kPlayKeys = duel_keys(&kFrom, &kChessman, &kPieceSteps, &kRocks, &kForm, &kBoardSide);
constexpr View kViews[] = {
    View::play(open_duel<QueenBoard>, kPlayKeys),
    View::explore(open_explore, kVariantKeys),
    View::why(open_why, kVariantKeys),
    {.name = "make", .open = open_as<Maker>, .keys = kMakerKeys, .sort = View::Sort::study},
    task_view(),
    View::path(open_tasks)};

}  // namespace

const Game kGame{.id = "queen",
                 .draw_tile = draw_tile,
                 .views = kViews,
                 .kinds = kinds,
                 .levels = kLevels,
                 .chapters = kChapters,
                 .daily_levels = kDailyLevels,
                 .stage_ratio = 1};

}  // namespace kavics::queen
