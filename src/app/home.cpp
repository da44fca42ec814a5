#include "app/home.h"

#include "app/games.h"
#include "play/path.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

constexpr float kTileRim = 8;
constexpr float kDotsHeight = 12;
constexpr float kLeastPicture = 72;
constexpr float kLeastTileWidth = 150;

struct Grid {
  int columns = 1;
  Point tile;
  float gap = 0;
  Font title_font;

  float words_height = 0;

  bool is_cramped() const { return tile.x < kCramped; }
  float picture_size() const { return std::min(tile.x / 1.1f, tile.y - words_height); }
};

std::string say_of(const Catalogue& strings, const Game& game, std::string_view what) {
  return strings.say(concat({game.id, what}));
}

float text_width(const Grid& grid) { return grid.tile.x - 2 * (grid.is_cramped() ? 12 : 18); }
Font tagline_font(const Ui& ui, const Grid& grid) {
  return ui.reading(grid.is_cramped() ? kSmall : grid.tile.x < kTight ? kNote : kBody);
}

Grid grid_with(const Ui& ui, int columns, Rect area) {
  const int rows = (count_of(all_games()) + columns - 1) / columns;
  Grid grid{.columns = columns, .gap = area.shorter() < kCompact ? 10.f : 16.f};
  grid.tile.x = area.column(0, columns, grid.gap).w;
  grid.title_font = ui.reading({grid.is_cramped() ? 16.f : grid.tile.x < kTight ? 19.f : 23.f, true});
  for (const Game* game : all_games()) {
    const std::string title = say_of(ui, *game, ".title");
    for (const std::string_view word : split(title, ' ')) {
      Font& font = grid.title_font;
      while (font.size > kSmall.size && ui.paint.width(word, font) > text_width(grid)) --font.size;
    }
  }
  float tallest = 0;
  for (const Game* game : all_games()) {
    const auto height = [&](std::string_view what, Font font) {
      return paragraph_height(ui, say_of(ui, *game, what), font, text_width(grid));
    };
    tallest =
        std::max(tallest, height(".title", grid.title_font) + height(".tagline", tagline_font(ui, grid)));
  }
  grid.words_height = tallest + kDotsHeight + (grid.is_cramped() ? 26 : 40);
  grid.tile.y = std::min(area.row(0, rows, grid.gap).h, grid.words_height + grid.tile.x * 1.2f);
  return grid;
}

// The grid with the largest pictures; where none fits, the one that scrolls least.
Grid best_grid(const Ui& ui, Rect area) {
  const int count = count_of(all_games());
  Grid best = grid_with(ui, 1, area);
  for (int columns = 2; columns <= count && area.w / columns >= kLeastTileWidth * ui.reading_scale;
       ++columns) {
    const Grid grid = grid_with(ui, columns, area);
    const bool is_ragged = count % columns != 0;
    if (grid.picture_size() > best.picture_size() * (is_ragged ? 1.3f : 1)) best = grid;
  }
  best.tile.y = std::max(best.tile.y, best.words_height + kLeastPicture);
  return best;
}

void show_tile(Ui& ui, const Game& game, Rect rect, const Grid& grid, const Storage& stored) {
  const std::string id = concat({"home/", game.id});
  const std::string title = say_of(ui, game, ".title");
  const std::string tagline = say_of(ui, game, ".tagline");
  const Path path(game, stored);
  const bool is_done = path.has_badge();
  const std::string progress =
      ui.say("path.progress", {{"solved", path.count_solved()}, {"levels", path.count()}});
  const std::string spoken =
      concat({title, ": ", tagline, " ", progress, is_done ? " " + ui.say("path.badge") : ""});
  const Touch touch = ui.add({id, Role::button, spoken, rect});
  if (touch) ui.navigate(under_way(game, stored));

  const float lift = ui.motion.ease(id, touch.pressed ? 2 : touch.hovered ? -3 : 0, kQuick);
  rect = rect.moved({0, lift});
  card(ui, rect, ui.theme.card);
  const Rect words = rect.cut_bottom(grid.words_height);
  const Rect picture{rect.x + kTileRim, rect.y + kTileRim, rect.w - 2 * kTileRim, rect.h - kTileRim};
  {
    const Painter::Clip clip(ui.paint, picture);
    game.draw_tile(ui, picture);
  }
  if (is_done) {
    const Point badge = picture.at(1, 0) + Point{-22, 22};
    ui.paint.disc(badge, 18, kWhite);
    ui.paint.disc(badge, 15.5f, kGold);
    icon(ui, Icon::check, badge, 20, kNavy);
  }
  Rect text = words.inset((words.w - text_width(grid)) / 2, 0);
  const float margin = grid.is_cramped() ? kSmallGap : kGap;
  text = text.inset(0, margin);
  draw_progress(ui, text.cut_bottom(kDotsHeight).inset(0, 2), path);
  text.cut_top(paragraph(ui, text, title, grid.title_font, ui.theme.ink), 4);
  paragraph(ui, text, tagline, tagline_font(ui, grid), ui.theme.muted);
}

void show_waiting(Ui& ui, Rect tile) {
  const std::string text = ui.say("page.loading");
  bubble(ui, tile.at(0.5f, 0.35f), text, tile);
  ui.describe("game-coming", Role::status, text, tile);
}

}  // namespace

void show_home(Ui& ui, Rect area, const Storage& stored, std::string_view awaited) {
  const Grid grid = best_grid(ui, area);
  const int count = count_of(all_games());
  const int rows = (count + grid.columns - 1) / grid.columns;
  const float height = rows * (grid.tile.y + grid.gap) - grid.gap;
  // Wider than the tiles, to leave their shadows whole.
  constexpr float kBleed = 10;
  Scroll scroll(ui, "home", ui.say("app.games"), area.inset(-kBleed));
  scroll.set_height(height + 2 * kBleed);
  const float top = scroll.top() + kBleed + std::max(area.h - height, 0.f) * 0.35f;
  for (int i = 0; i < count; ++i) {
    const int row = i / grid.columns;
    const float missing = std::max((row + 1) * grid.columns - count, 0);
    const float x = area.x + (i % grid.columns + missing / 2) * (grid.tile.x + grid.gap);
    const Rect tile{x, top + row * (grid.tile.y + grid.gap), grid.tile.x, grid.tile.y};
    show_tile(ui, *all_games()[i], tile, grid, stored);
    if (all_games()[i]->id == awaited) show_waiting(ui, tile);
  }
}

}  // namespace kavics
