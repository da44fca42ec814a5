#include "games/triangle/view/game.h"

#include "games/triangle/course/course.h"
#include "games/triangle/view/play.h"
#include "play/round_screen.h"

namespace kavics::triangle {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xE5E8F0), kButtonRadius);
  const Corners corners = fitted(corners_of(whole_sides(16, 10, 18)), rect.inset(rect.shorter() * 0.09f));
  draw_metal(ui, corners);
  draw_bisector(ui, corners, 2, kRust, 3);
}

constexpr const Key* kPlayKeys[] = {&kSheet, &kOffice, &kSeat, &kHanded, &kTries};
constexpr View kViews[] = {View::play(open_play<TriangleRound>, kPlayKeys), View::explore(open_explore),
                           View::why(open_why), View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{"triangle", draw_tile, kViews, kinds, kLevels, kChapters, kDailyLevels, kFelt, 9};

}  // namespace kavics::triangle
