#include "app/header.h"

#include "app/lesson/views.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

void draw_share_sign(Ui& ui, Point centre, Colour colour) {
  const Point hub = centre + Point{-7, 0};
  for (const float side : {-7.f, 7.f}) {
    ui.paint.line(hub, centre + Point{6, side}, colour, 2);
    ui.paint.disc(centre + Point{6, side}, 3.6f, colour);
  }
  ui.paint.disc(hub, 3.6f, colour);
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

Rect cut_header(Rect& area, bool has_row) {
  const bool small = area.shorter() < kRoomy;
  const float margin = small ? 10 : kPadding;
  const float above = small ? kSmallGap : kGap;
  area = {area.x + margin, area.y + above, area.w - 2 * margin, area.h - above - margin};
  return has_row ? area.cut_top(small ? kTouchSize : kButtonHeight, above) : Rect();
}

void language_button(Ui& ui, Rect rect, std::string_view language) {
  std::string code(language);
  for (char& letter : code) letter -= 'a' - 'A';
  button(ui, rect, {.id = "language", .label = code, .spoken = ui.say("app.language", {{"code", code}})});
}

void show_header(Ui& ui, Rect& area, const Screen& screen, std::string_view language) {
  constexpr float kRoomForWords = 700;
  Rect row = cut_header(area, !screen.activity->has_own_bar());
  if (screen.activity->has_own_bar()) return;
  const Rect language_place = row.cut_right(kLanguageWidth, kSmallGap);
  const std::string share = ui.say("app.share");
  // A lesson and the open questions are no games, and have nothing to share.
  const bool has_share = !screen.game->levels.empty() && !screen.options.embedded;
  // On a phone Share is only a sign.
  const bool is_sign = row.w < kRoomForWords;
  const Rect share_place =
      has_share ? row.cut_right(is_sign ? row.h : button_width(ui, share), kSmallGap) : Rect();
  if (!screen.options.embedded && button(ui, row.cut_left(row.h, row.h < kButtonHeight ? 10 : kPadding),
                                         {"home", ui.say("app.home"), Look::plain, Icon::back}))
    ui.navigate({});
  show_title_and_tabs(ui, row, area, screen);
  if (has_share && button(ui, share_place, {.id = "share", .label = is_sign ? "" : share, .spoken = share}))
    ui.host.request("teacher", Json().text("page", "share"));
  if (has_share && is_sign) draw_share_sign(ui, share_place.centre(), ui.theme.ink);
  language_button(ui, language_place, language);
}

}  // namespace kavics
