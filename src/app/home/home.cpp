#include "app/home/home.h"

#include "app/header.h"
#include "app/home/players_page.h"
#include "app/home/tiles.h"
#include "app/scale.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

// web/src/offline.ts delivers "ready", "update" or nothing.
constexpr std::string_view kOffline = "offline";
constexpr float kTickSize = 16;

void show_footer(Ui& ui, Rect& area) {
  Rect row = area.cut_bottom(kTouchSize, kGap);
  const std::string device = ui.say("app.device");
  const Rect device_place = row.cut_right(button_width(ui, device), kSmallGap);

  const std::string_view news = ui.host.news(kOffline);
  if (news == "update") {
    const std::string text = ui.say("app.update");
    if (button(ui, row.cut_left(std::min(button_width(ui, text), row.w)), {"update", text, Look::gold}))
      ui.host.request("update", {});
  } else if (news == "ready") {
    const std::string text = ui.say("app.offline");
    ui.describe("offline", Role::status, text, row);
    icon(ui, Icon::check, row.cut_left(kTickSize, kSmallGap / 2).centre(), kTickSize, ui.theme.first);
    label(ui, row, text, kSmall, ui.theme.muted, kLeft);
  }
  if (button(ui, device_place, {"device", device})) ui.host.request("teacher", Json().text("page", "device"));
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

// With her name where there is room, and on a phone in a row of its own.
Rect cut_player_place(const Ui& ui, Rect& row, Rect& area, const Player& player) {
  constexpr float kRoomForBrand = 170;
  const float width = player_button_width(ui, player);
  if (row.w >= kRoomForBrand + row.h)
    return row.cut_right(row.w >= kRoomForBrand + width ? width : row.h, kSmallGap);
  return area.cut_top(kTouchSize, 10).cut_left(width);
}

void show_top(Ui& ui, Rect& area, const Screen& screen, std::string_view language) {
  Rect row = cut_header(area);
  const bool is_embedded = screen.options.embedded;
  const Player& player = screen.storage->player();
  const std::string teachers = ui.say("app.teachers");
  const Rect language_place = row.cut_right(kLanguageWidth, kSmallGap);
  const Rect size_place = row.cut_right(row.h, kSmallGap);
  const Rect teachers_place = is_embedded ? Rect() : row.cut_right(button_width(ui, teachers), kSmallGap);
  const Rect player_place =
      is_embedded || screen.has_players ? Rect() : cut_player_place(ui, row, area, player);

  const std::string name = ui.say("app.name");
  label(ui, row, name, row.h < kButtonHeight ? Font{34, true} : kDisplay, ui.theme.ink, kLeft);
  ui.describe("title", Role::heading, name, row);
  if (!player_place.empty()) player_button(ui, player_place, player);
  if (!is_embedded && button(ui, teachers_place, {"teachers", teachers}))
    ui.host.request("teacher", Json().text("page", "teachers"));
  text_size_button(ui, size_place, screen.options.store(ui.host));
  language_button(ui, language_place, language);
}

class HomeScreen final : public Home {
 public:
  void show(Ui& ui, Rect area, const Screen& screen, std::string_view language, bool is_waiting) override {
    show_top(ui, area, screen, language);
    if (screen.has_players) {
      if (!players_) players_.emplace(*screen.storage);
      return players_->show(ui, area);
    }
    // A screen reader reads out a status only if it was there before, and the next screen's will be.
    ui.describe("status", Role::status, "", {});
    if (!screen.options.embedded) show_footer(ui, area);
    show_tiles(ui, area, *screen.storage);
    if (!is_waiting) return;
    const std::string text = ui.say("page.loading");
    bubble(ui, area.centre(), text, area);
    ui.describe("game-coming", Role::status, text, area);
  }

  void store_changed() override {
    if (players_) players_->read();
  }

 private:
  std::optional<PlayersPage> players_;
};

}  // namespace

std::unique_ptr<Home> open_home() { return std::make_unique<HomeScreen>(); }

}  // namespace kavics
