#include "games/trick/view/game.h"

#include "games/trick/course/course.h"
#include "games/trick/view/face.h"
#include "games/trick/view/play.h"
#include "play/round_screen.h"

namespace kavics::trick {
namespace {

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, kFelt, kButtonRadius);
  const Shown shown{card_of(2, 7), card_of(0, 13), card_of(1, 2), card_of(3, 9)};
  const float width = std::min(rect.w * 0.27f, rect.h * 0.42f);
  const Rect place = Rect::around(rect.centre() - Point{0, width * 0.12f}, width, width / kCardAspect);
  for (int i = 0; i < 5; ++i) {
    const Painter::Turn fan(ui.paint, place.centre() + Point{0, width * 2.1f}, (i - 2) * 0.23f);
    if (i < count_of(shown)) {
      draw_face(ui, place, shown[i]);
    } else {
      draw_back(ui, place);
    }
  }
}

constexpr const Key* kPlayKeys[] = {&kMethod, &kPart, &kHand, &kShown, &kStreak};
constexpr View kViews[] = {View::play(open_play<TrickRound>, kPlayKeys), View::explore(open_explore),
                           View::why(open_why), View::task(open_tasks), View::path(open_tasks)};

}  // namespace

const Game kGame{"trick", draw_tile, kViews, kinds, kLevels, kChapters, kDailyLevels};

}  // namespace kavics::trick
