#include "app/header.h"

#include "app/lesson/views.h"
#include "app/scale.h"

#include "ui/widgets/button.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kLanguageWidth = 54;

void language_button(Ui& ui, Rect rect, std::string_view language) {
  std::string code(language);
  for (char& letter : code) letter -= 'a' - 'A';
  button(ui, rect, {.id = "language", .label = code, .spoken = ui.say("app.language", {{"code", code}})});
}

void text_size_button(Ui& ui, Rect rect, Store& store) {
  const int percent = text_size(ui.host);
  const Look look = percent > 100 ? Look::gold : Look::plain;
  if (button(ui, rect,
             {.id = "text-size", .look = look, .spoken = ui.say("app.text_size", {{"percent", percent}})})) {
    choose_next_text_size(percent, store);
  }
  const Colour ink = look == Look::gold ? kNavy : ui.theme.ink;
  ui.paint.text(rect.centre() + Point{-8, 3}, "A", kCaption, ink);
  ui.paint.text(rect.centre() + Point{5, 0}, "A", kHeading, ink);
}

void draw_share_sign(Ui& ui, Point centre, Colour colour) {
  const Point hub = centre + Point{-7, 0};
  for (const float side : {-7.f, 7.f}) {
    ui.paint.line(hub, centre + Point{6, side}, colour, 2);
    ui.paint.disc(centre + Point{6, side}, 3.6f, colour);
  }
  ui.paint.disc(hub, 3.6f, colour);
}

// On a phone Share is only a sign.
float teacher_button_width(const Ui& ui, const Screen& screen, Rect row) {
  constexpr float kRoomForWords = 700;
  return screen.game && row.w < kRoomForWords
             ? row.h
             : button_width(ui, ui.say(screen.game ? "app.share" : "app.teachers"));
}

// The page shows what it opens: web/src/teaching.ts.
void teacher_button(Ui& ui, Rect rect, const std::string& page) {
  const std::string name = ui.say(page == "share" ? "app.share" : "app.teachers");
  const bool is_sign = rect.w <= rect.h;
  if (button(ui, rect, {.id = page, .label = is_sign ? "" : name, .spoken = name}))
    ui.host.request("teacher", Json().text("page", page));
  if (is_sign) draw_share_sign(ui, rect.centre(), ui.theme.ink);
}

// With her name where there is room, and on a phone in a row of its own.
Rect cut_player_place(const Ui& ui, Rect& row, Rect& area, const Player& player) {
  constexpr float kRoomForBrand = 170;
  const float width = player_button_width(ui, player);
  if (row.w >= kRoomForBrand + row.h)
    return row.cut_right(row.w >= kRoomForBrand + width ? width : row.h, kSmallGap);
  return area.cut_top(kTouchSize, 10).cut_left(width);
}

void show_brand(Ui& ui, Rect row) {
  const std::string name = ui.say("app.name");
  label(ui, row, name, row.h < kButtonHeight ? Font{34, true} : kDisplay, ui.theme.ink, kLeft);
  ui.describe("title", Role::heading, name, row);
}

// On two lines if need be. With no room even for that, the stage must speak for itself.
void draw_title(Ui& ui, Rect row, std::string_view title) {
  if (ui.paint.width(title, kCaption) <= row.w) {
    label(ui, row, title, kTitle, ui.theme.ink, kLeft);
    return;
  }
  const size_t cut = title.find_last_of(" -", title.size() * 2 / 3);
  if (cut == title.npos) return;
  const std::string_view lines[] = {trimmed(title.substr(0, cut + 1)), title.substr(cut + 1)};
  if (std::max(ui.paint.width(lines[0], kCaption), ui.paint.width(lines[1], kCaption)) > row.w) return;
  for (const int line : {0, 1})
    label(ui, row.inset(0, 4).row(line, 2, 0), lines[line], kCaption, ui.theme.ink, kLeft);
}

void show_title_and_tabs(Ui& ui, Rect row, Rect& area, const Screen& screen) {
  const Choice tabs = view_tabs(ui, *screen.game, *screen.view, screen.options.hints);
  const std::string title = ui.say(concat({screen.game->id, ".title"}));
  Rect tab_row;
  if (tabs.options.size() > 1) {
    const float spare = row.w - ui.paint.width(title, kStrong) - kGap;
    const float width = choice_width(ui, tabs);
    const float least = width * 0.82f;
    // A small title costs the board less than a second row does.
    const bool fits = row.w - ui.paint.width(title, kCaption) - kGap > least;
    const bool is_low = area.w > area.h && area.h < kCompact && least <= row.w;
    tab_row =
        fits || is_low ? row.cut_right(std::clamp(spare, least, width), kGap) : area.cut_top(kTouchSize, 10);
  }
  draw_title(ui, row, title);
  ui.describe("title", Role::heading, title, row);
  if (!tab_row.empty()) show_view_tabs(ui, tab_row, *screen.game, tabs);
}

}  // namespace

void show_header(Ui& ui, Rect& area, const Screen& screen, std::string_view language) {
  const bool small = area.shorter() < kRoomy;
  const float margin = small ? 10 : kPadding;
  const float above = small ? 8 : kGap;
  area = area.inset(margin);
  area = {area.x, above, area.w, area.bottom() - above};
  const bool is_lesson = screen.game == &kLessons;
  if (screen.activity && screen.activity->has_own_bar()) return;
  Rect row = area.cut_top(small ? kTouchSize : kButtonHeight, above);
  const Rect language_place = row.cut_right(kLanguageWidth, small ? kSmallGap : kGap);
  const Rect size_place = screen.game ? Rect() : row.cut_right(row.h, kSmallGap);
  const bool has_teacher_button = !is_lesson && !screen.options.embedded;
  const Rect teacher_place =
      has_teacher_button ? row.cut_right(teacher_button_width(ui, screen, row), kSmallGap) : Rect();
  const Player& player = screen.storage->player();
  const bool has_player = !screen.game && !screen.options.embedded && !screen.players;
  const Rect player_place = has_player ? cut_player_place(ui, row, area, player) : Rect();
  if (screen.game && !screen.options.embedded &&
      button(ui, row.cut_left(row.h, small ? 10 : kPadding),
             {"home", ui.say("app.home"), Look::plain, Icon::back}))
    ui.navigate({});
  if (screen.game) {
    show_title_and_tabs(ui, row, area, screen);
  } else {
    show_brand(ui, row);
  }
  if (!player_place.empty()) player_button(ui, player_place, player);
  if (has_teacher_button) teacher_button(ui, teacher_place, screen.game ? "share" : "teachers");
  if (!screen.game) text_size_button(ui, size_place, screen.options.store(ui.host));
  language_button(ui, language_place, language);
}

}  // namespace kavics
