#include "games/dobble/view/game.h"

#include "games/dobble/course/course.h"
#include "games/dobble/view/deal.h"
#include "games/dobble/view/explore.h"
#include "games/dobble/view/maker.h"
#include "play/round_screen.h"

namespace kavics::dobble {
namespace {

struct Sticker {
  int picture;
  Point at;
  float side;
  float angle;
};

// Two cards that share the snail. Their pictures are all in the first, small pack.
constexpr Sticker kTileCards[2][6] = {
    {{1, {-0.42f, -0.3f}, 0.66f, -0.3f},
     {9, {0.2f, -0.6f}, 0.46f, 0.5f},
     {7, {0.58f, -0.14f}, 0.46f, -0.2f},
     {13, {0.04f, 0.06f}, 0.36f, 0.3f},
     {4, {-0.46f, 0.4f}, 0.5f, 0.4f},
     {11, {0.14f, 0.6f}, 0.42f, -0.5f}},
    {{6, {-0.16f, -0.54f}, 0.56f, -0.5f},
     {2, {0.48f, -0.36f}, 0.48f, 0.6f},
     {5, {-0.62f, -0.06f}, 0.42f, -0.4f},
     {3, {-0.02f, 0.02f}, 0.36f, 0.2f},
     {7, {-0.3f, 0.52f}, 0.54f, 0.4f},
     {8, {0.44f, 0.36f}, 0.56f, -0.4f}},
};

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : kNight, kButtonRadius);
  const float radius = std::min({rect.w / 3.5f, rect.h / 2.5f, (rect.w + rect.h) / 6.9f});
  const Point apart{std::min(rect.w / 2 - radius * 1.08f, radius),
                    std::min(rect.h / 2 - radius * 1.1f, radius * 0.7f)};
  for (const int card : {0, 1}) {
    const Disc disc{rect.centre() + apart * (2.f * card - 1), radius};
    draw_blank(ui, disc, {});
    for (const Sticker& sticker : kTileCards[card]) {
      const PictureId picture = picture_of(ui.host, concat({"b", sticker.picture}));
      if (picture != 0)
        ui.paint.picture(picture, disc.at(sticker.at), sticker.side * radius * 1.08f, sticker.angle);
    }
  }
}

constexpr const Key* kPlayKeys[] = {&kSize,     &kPlayers, &kSpeed,     &kDealt, &kReady,
                                    &kPaused,   &kFiller,  &kWordPairs, &kWords, &kOwnPictures,
                                    &kCaptions, &kWithout, &kReplaced,  &kGaps,  &kSpacing};
constexpr const Key* kAuthoredKeys[] = {&kWords, &kWordPairs, &kOwnPictures};
constexpr View kViews[] = {View::play(open_play<Deal>, kPlayKeys, kAuthoredKeys),
                           View::explore(open_explore, kExploreKeys),
                           View::why(open_why),
                           {"make", open_as<Maker>, kRecipeKeys},
                           View::task(open_tasks),
                           View::path(open_tasks)};

}  // namespace

const Game kGame{.id = "dobble",
                 .draw_tile = draw_tile,
                 .views = kViews,
                 .kinds = kinds,
                 .levels = kLevels,
                 .chapters = kChapters,
                 .daily_levels = kDailyLevels,
                 .ground = kNight,
                 .core_levels = 9,
                 .stage_ratio = 1};

}  // namespace kavics::dobble
