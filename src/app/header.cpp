#include "app/header.h"

#include "ui/widgets/button.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kLanguageWidth = 54;

void home_button(Ui& ui, Rect rect, Look look) {
  if (button(ui, rect, {"home", ui.say("app.home"), look, Icon::back})) ui.navigate({});
}

bool language_button(Ui& ui, Rect rect, std::string_view language) {
  std::string code(language);
  for (char& letter : code) letter -= 'a' - 'A';
  return button(ui, rect,
                {.id = "language", .label = code, .spoken = ui.say("app.language", {{"code", code}})});
}

void show_brand(Ui& ui, Rect row, Rect& area) {
  const std::string name = ui.say("app.name");
  const std::string motto = ui.say("app.motto");
  const Font font = row.h < kButtonHeight ? Font{34, true} : kDisplay;
  const Rect title = row.cut_left(ui.paint.width(name, font) + 1, kPadding);
  label(ui, title, name, font, ui.theme.ink, kLeft);
  ui.describe("title", Role::heading, name, title);

  constexpr Font kMotto{19};
  if (ui.paint.width(motto, kBody) <= row.w) {
    label(ui, row.moved({0, font.size * 0.18f}), motto, kMotto, ui.theme.muted, kLeft);
  } else {
    area = {area.x, area.y - 6, area.w, area.h + 6};
    row = area.cut_top(paragraph_height(ui, motto, kNote, area.w), 10);
    paragraph(ui, row, motto, kNote, ui.theme.muted);
  }
  ui.describe("motto", Role::text, motto, row);
}

void show_title_and_tabs(Ui& ui, Rect row, Rect& area, const Screen& screen) {
  Choice tabs{.id = "view", .label = ui.say("view"), .tabs = true};
  for (const View& view : screen.game->views) {
    if (&view == screen.view) tabs.chosen = count_of(tabs.options);
    if (screen.offers(view))
      tabs.options.push_back({std::string(view.name), ui.say(concat({"view.", view.name}))});
  }
  const std::string title = ui.say(concat({screen.game->id, ".title"}));
  Rect tab_row;
  if (tabs.options.size() > 1) {
    const float spare = row.w - ui.paint.width(title, kStrong) - kGap;
    const float width = choice_width(ui, tabs);
    tab_row =
        spare >= width * 0.82f ? row.cut_right(std::min(width, spare), kGap) : area.cut_top(kTouchSize, 10);
  }
  label(ui, row, title, kTitle, ui.theme.ink, kLeft);
  ui.describe("title", Role::heading, title, row);
  if (tab_row.empty()) return;
  if (const auto picked = choice(ui, tab_row, tabs)) {
    ui.navigate({std::string(screen.game->id), tabs.options[*picked].id});
  }
}

}  // namespace

bool show_header(Ui& ui, Rect& area, const Screen& screen, std::string_view language) {
  const bool small = area.shorter() < 560;
  const bool has_way_home = screen.game && !screen.options.embedded;
  if (screen.activity && screen.activity->is_immersive()) {
    if (has_way_home) home_button(ui, {kGap, kGap, kButtonHeight, kButtonHeight}, Look::glass);
    return false;
  }

  const float margin = small ? 10 : screen.game ? kPadding : 30;
  const float above = small ? 8 : screen.game ? kGap : 28;
  area = area.inset(margin);
  area = {area.x, above, area.w, area.bottom() - above};
  Rect row = area.cut_top(small ? kTouchSize : kButtonHeight, above);
  const Rect language_place = row.cut_right(kLanguageWidth, small ? kSmallGap : kGap);
  if (has_way_home) home_button(ui, row.cut_left(row.h, small ? 10 : kPadding), Look::plain);
  if (screen.game) {
    show_title_and_tabs(ui, row, area, screen);
  } else {
    show_brand(ui, row, area);
  }
  return language_button(ui, language_place, language);
}

}  // namespace kavics
