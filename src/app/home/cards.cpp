#include "app/home/cards.h"

#include <bitset>

#include "app/games.h"
#include "app/today.h"
#include "core/date.h"
#include "play/path.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

constexpr float kCardRim = 12;

std::string title_of_game(const Ui& ui, const Game& game) { return ui.say(concat({game.id, ".title"})); }

void draw_picture(Ui& ui, const Game& game, Rect rect) {
  const Painter::Clip clip(ui.paint, rect);
  game.draw_tile(ui, rect);
}

// In the middle of the box's height, in the largest of these fonts that fits.
void draw_words(Ui& ui, Rect box, std::string_view text, Colour colour, float align = kLeft) {
  Font font;
  for (const Font smaller : {kTitle, kHeading, kStrong, kCaption}) {
    font = smaller;
    const auto fits = [&](std::string_view word) { return ui.paint.width(word, font) <= box.w; };
    if (paragraph_height(ui, text, font, box.w) <= box.h && std::ranges::all_of(split(text, ' '), fits))
      break;
  }
  paragraph(ui, box.inset(0, (box.h - paragraph_height(ui, text, font, box.w)) / 2), text, font, colour,
            align);
}

// The game that she played last. Before that was noted, the one with the most ticks; for a newcomer, the
// queen.
const Game& game_to_go_on(const Storage& stored) {
  const std::string latest = latest_game(stored);
  const Game* best = find_game("queen");
  for (const Game* game : all_games()) {
    if (game->id == latest) return *game;
    if (Path(*game, stored).count_solved() > Path(*best, stored).count_solved()) best = game;
  }
  return *best;
}

void show_day(Ui& ui, Rect cell, int day, bool is_today, const Storage& stored) {
  const Game& game = game_of_day(day);
  const bool is_solved = has_earned(stored, daily_tick(game.id, day));
  const std::string date = date_of(day);
  const std::string name = ui.say(is_solved ? "today.day.solved" : "today.day",
                                  {{"date", date}, {"game", title_of_game(ui, game)}});
  const Touch touch = ui.add({.id = concat({"today/", date}),
                              .role = Role::button,
                              .label = name,
                              .rect = cell,
                              .current = is_today});
  if (touch) ui.navigate(puzzle_of_day(day));
  const float radius = touch.pressed ? 14 : 16;
  if (is_today) ui.paint.ring(cell.centre(), radius + 3.5f, ui.theme.ink, 2);
  ui.paint.disc(cell.centre(), radius, is_solved ? kGold : ui.theme.well);
  if (is_solved) return icon(ui, Icon::check, cell.centre(), 20, kNavy);
  const std::string letters = ui.say("today.weekdays");
  ui.paint.text(cell.centre(), split(letters, ' ')[weekday_of(day)], kCaption, ui.theme.muted);
}

// The winning squares of a piece with five leaps, as the workshop shows them.
void draw_map(Ui& ui, Rect rect) {
  constexpr int kSide = 96;
  constexpr int kLeaps[][2] = {{2, 6}, {3, 3}, {6, 1}, {4, 7}, {7, 5}};
  const float cell = std::max(std::ceil(std::max(rect.w, rect.h) / kSide), 3.f);
  std::bitset<kSide> wins[kSide];
  for (int y = 0; y < static_cast<int>(rect.h / cell); ++y) {
    for (const auto& [left, down] : kLeaps) {
      if (y >= down) wins[y] |= wins[y - down] << left;
    }
    wins[y].flip();
    const int columns = static_cast<int>(rect.w / cell);
    for (int x = 0, from = 0; x <= columns; ++x) {
      if (x < columns && wins[y][x]) continue;
      if (x > from)
        ui.paint.fill({rect.x + from * cell, rect.bottom() - (y + 1) * cell, (x - from) * cell, cell}, kGold);
      from = x + 1;
    }
  }
}

}  // namespace

Rect lifted_card(Ui& ui, const Node& node, Colour colour, const Link& destination) {
  const Touch touch = ui.add(node);
  if (touch) ui.navigate(destination);
  const Rect rect = node.rect.moved({0, ui.motion.ease(node.id,
                                                       touch.pressed   ? 2
                                                       : touch.hovered ? -3
                                                                       : 0,
                                                       kQuick)});
  card(ui, rect, colour);
  return rect;
}

void show_go_on(Ui& ui, Rect rect, const Storage& stored) {
  const Game& game = game_to_go_on(stored);
  const Link place = under_way(game, stored);
  const std::string title = title_of_game(ui, game);
  const std::string go_on = ui.say(
      latest_game(stored).empty() && Path(game, stored).count_solved() == 0 ? "home.begin" : "home.go_on");
  Fields fields(place);
  const int level = kLevel.within(1, count_of(game.levels)).read(fields);
  const std::string key =
      place.view == "path" ? concat({game.id, ".chapter.", chapter_of(game, level).name}) : "";
  // A game's strings come a moment after the home screen's.
  const std::string chapter = ui.catalogue.has(key) ? ui.say(key) : "";
  const std::string spoken = concat({go_on, ": ", title, chapter.empty() ? "" : ". ", chapter});
  rect = lifted_card(ui, {"go-on", Role::button, spoken, rect}, kFelt, place).inset(kCardRim);

  draw_picture(ui, game, rect.cut_left(std::min(rect.h, rect.w * 0.42f), kGap));
  Rect pill = rect.cut_bottom(kTouchSize, 4);
  pill = pill.cut_left(std::min(ui.paint.width(go_on, kStrong) + 2 * kTouchSize, pill.w));
  ui.paint.fill(pill, kGold, pill.h / 2);
  icon(ui, Icon::play, pill.cut_left(kTouchSize).at(0.65f, 0.5f), kPadding, kNavy);
  label(ui, pill, go_on, kStrong, kNavy, kLeft);
  if (!chapter.empty()) label(ui, rect.cut_top(kPadding + 2), title, kNote, kMist, kLeft);
  draw_words(ui, rect, chapter.empty() ? title : chapter, kWhite);
}

void show_today(Ui& ui, Rect rect, const Storage& stored) {
  constexpr int kDays = 7;
  const int today = ui.host.device().backing().today();
  const Game& game = game_of_day(today);
  const std::string title = ui.say("today.title");
  card(ui, rect, ui.theme.card);
  const Rect week = rect.cut_bottom(kTouchSize + kSmallGap).inset(kSmallGap, 0).cut_top(kTouchSize);
  const Touch touch = ui.add({"today", Role::button, concat({title, ": ", title_of_game(ui, game)}), rect});
  if (touch) ui.navigate(puzzle_of_day(today));
  rect = rect.inset(kCardRim, kCardRim / 2).moved({0, kCardRim / 2 + (touch.pressed ? 2 : 0)});
  rect.cut_bottom(4);
  draw_picture(ui, game, rect.cut_left(std::min(rect.h * 1.25f, rect.w * 0.45f), kGap));
  draw_words(ui, rect, title, ui.theme.ink);

  const Ui::Group group(ui, {"today/week", Role::board, ui.say("today.week"), week});
  for (int i = 0; i < kDays; ++i) {
    const int day = today - (kDays - 1) + i;
    if (day >= 0) show_day(ui, week.column(i, kDays, 0), day, day == today, stored);
  }
}

void show_invent(Ui& ui, Rect rect) {
  const std::string title = ui.say("home.invent");
  rect = lifted_card(ui, {"invent", Role::button, title, rect}, kNight, {"queen", "make"}).inset(kCardRim);
  const bool is_low = rect.w > 2.5f * rect.h;
  const Rect picture =
      is_low ? rect.cut_left(rect.w * 0.42f, kGap) : rect.cut_bottom(rect.h - kButtonHeight, 4);
  draw_words(ui, rect, title, kWhite, is_low ? kLeft : kCentre);
  if (ui.paint.draws()) draw_map(ui, picture);
}

}  // namespace kavics
