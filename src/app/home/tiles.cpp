#include "app/home/tiles.h"

#include "app/games.h"
#include "app/home/cards.h"
#include "play/path.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

constexpr float kTileRim = 8;
constexpr float kBarHeight = 8;
constexpr float kLeastPicture = 72;
constexpr float kLeastTileWidth = 150;
constexpr float kLeastGoOn = 330;
constexpr float kLeastInvent = 170;

struct TileGrid {
  TileGrid(const Ui& ui, float width, float its_gap);

  int rows() const { return (count_of(all_games()) + columns - 1) / columns; }
  float text_width() const { return tile_width - 2 * kTileRim; }

  int columns = 1;
  float gap;
  float tile_width = 0;
  Font font;
  float title_height = 0;
};

TileGrid::TileGrid(const Ui& ui, float width, float its_gap) : gap(its_gap), font(ui.reading(kStrong)) {
  // Four would leave one tile alone in its row.
  for (const int more : {2, 3, 5}) {
    if (width >= more * (kLeastTileWidth * ui.reading_scale + gap) - gap) columns = more;
  }
  tile_width = (width + gap) / columns - gap;
  for (const Game* game : all_games()) {
    const std::string title = ui.say(concat({game->id, ".title"}));
    title_height = std::max(title_height, paragraph_height(ui, title, font, text_width()));
  }
}

void show_tile(Ui& ui, const Game& game, Rect rect, const TileGrid& grid, const Storage& stored) {
  const std::string title = ui.say(concat({game.id, ".title"}));
  const Path path(game, stored);
  const std::string progress =
      ui.say("path.progress", {{"solved", path.count_solved()}, {"levels", path.count()}});
  const std::string spoken = concat({title, ": ", ui.say(concat({game.id, ".tagline"})), " ", progress,
                                     path.has_badge() ? " " + ui.say("path.badge") : ""});
  rect = lifted_card(ui, {concat({"home/", game.id}), Role::button, spoken, rect}, ui.theme.card,
                     under_way(game, stored))
             .inset(kTileRim);
  draw_progress(ui, rect.cut_bottom(kBarHeight + 4, 4).cut_top(kBarHeight).inset(kGap, 0), path);
  const Rect words = rect.cut_bottom(grid.title_height, 6);
  paragraph(ui, words.inset(0, (words.h - paragraph_height(ui, title, grid.font, words.w)) / 2), title,
            grid.font, ui.theme.ink, kCentre);
  {
    const Painter::Clip clip(ui.paint, rect);
    game.draw_tile(ui, rect);
  }
  if (!path.has_badge()) return;
  const Point badge = rect.at(1, 0) + Point{-22, 22};
  ui.paint.disc(badge, 18, kWhite);
  ui.paint.disc(badge, 15.5f, kGold);
  icon(ui, Icon::check, badge, 20, kNavy);
}

// In one row, in two or in three, from the top of `page`.
void show_starts(Ui& ui, Rect& page, float height, float gap, const Storage& stored) {
  const bool is_wide = page.w >= kLeastGoOn + kWeekWidth + kLeastInvent + 2 * gap;
  const bool is_narrow = page.w < kWeekWidth + kLeastInvent + gap;
  Rect row = page.cut_top(is_wide ? std::clamp(height * 0.3f, 150.f, 220.f) : is_narrow ? 128 : 160, gap);
  const float spare = row.w - kLeastGoOn - kWeekWidth - kLeastInvent - 2 * gap;
  show_go_on(ui, is_wide ? row.cut_left(kLeastGoOn + spare * 0.6f, gap) : row, stored);
  if (!is_wide) row = page.cut_top(is_narrow ? 128 : 160, gap);
  const float today = is_wide ? kWeekWidth + spare * 0.1f : std::max(kWeekWidth, row.w * 0.55f);
  show_today(ui, is_narrow ? row : row.cut_left(today, gap), stored);
  show_invent(ui, is_narrow ? page.cut_top(76, gap) : row);
}

}  // namespace

void show_tiles(Ui& ui, Rect area, const Storage& stored) {
  // Wider than the cards, to leave their shadows whole.
  constexpr float kBleed = 10;
  const TileGrid grid(ui, area.w, gap_in(area));
  Scroll scroll(ui, "home", ui.say("app.games"), area.inset(-kBleed));
  const float top = scroll.top() + kBleed;
  Rect page{area.x, top, area.w, 1e4f};
  show_starts(ui, page, area.h, grid.gap, stored);

  const float beside_picture = grid.title_height + kBarHeight + 2 * kTileRim + kGap;
  const float room = (area.h - (page.y - top) + grid.gap) / grid.rows() - grid.gap;
  const float height = std::clamp(room, beside_picture + std::max(kLeastPicture, grid.tile_width * 0.38f),
                                  beside_picture + grid.tile_width);
  const int count = count_of(all_games());
  for (int i = 0; i < count; ++i) {
    const int row = i / grid.columns;
    const float missing = std::max((row + 1) * grid.columns - count, 0);
    const float x = area.x + (i % grid.columns + missing / 2) * (grid.tile_width + grid.gap);
    show_tile(ui, *all_games()[i], {x, page.y + row * (height + grid.gap), grid.tile_width, height}, grid,
              stored);
  }
  scroll.set_height(page.y - top + grid.rows() * (height + grid.gap) - grid.gap + 2 * kBleed);
}

}  // namespace kavics
