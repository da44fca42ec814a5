#include "games/coins/view/game.h"

#include "games/coins/view/explore.h"
#include "games/coins/view/play.h"
#include "games/coins/view/why.h"

namespace kavics::coins {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, kFelt, kButtonRadius);
  TableView(ui, rect.square().inset(rect.shorter() * 0.02f), {})
      .draw({.coins = 0b0101, .flipping = 0b0010, .flip_progress = 0.3f, .turn = 0.14f});
}

constexpr View kViews[] = {
    {"play", open_as<CoinsPlay>}, {"explore", open_as<CoinsExplore>}, {"why", open_as<CoinsWhy>}};

}  // namespace

const Game kGame{"coins", draw_tile, kViews, &kClassroom};

}  // namespace kavics::coins
