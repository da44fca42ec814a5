#include "app/home/players_page.h"

#include "app/home/home.h"
#include "app/player_pebble.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/quote.h"
#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

constexpr float kWidestName = 130;
constexpr Point kPlayerTile{150, 136};

// Cut short where it is too wide.
std::string fitted(const Ui& ui, const std::string& name, Font font, float width) {
  std::string text = name;
  for (int count = letters_in(name); count > 1 && ui.paint.width(text, font) > width; --count)
    text = concat({first_letters(name, count - 1), "…"});
  return text;
}

// The header has no room for the page to show a name whose letters the font lacks.
std::string button_text(const Ui& ui, const Player& player) {
  const std::string name = name_of(ui, player);
  return fitted(ui, ui.paint.has_glyphs(name) ? name : pebble_name(ui, player), kStrong, kWidestName);
}

// Returns the room for the picture, and whether the tile was tapped.
std::pair<Point, bool> show_player_tile(Ui& ui, Rect rect, const Node& node, const std::string& name) {
  const Touch touch = ui.add(node);
  card(ui, rect.inset(touch.pressed ? 2 : 0), ui.theme.card);
  if (node.on) ui.paint.stroke(rect.inset(1.5f), kGold, kCardRadius, 3);
  const Rect words = rect.cut_bottom(kTouchSize).inset(kSmallGap, 0);
  if (ui.paint.has_glyphs(name)) {
    label(ui, words, fitted(ui, name, kStrong, words.w), kStrong, ui.theme.ink);
  } else {
    quote(ui, words, node.id + "/name", Role::text, name);
  }
  return {rect.centre() + Point{0, 6}, static_cast<bool>(touch)};
}

}  // namespace

float player_button_width(const Ui& ui, const Player& player) {
  return kButtonHeight + ui.paint.width(button_text(ui, player), kStrong) + kGap + 2;
}

void player_button(Ui& ui, Rect rect, const Player& player) {
  if (button(ui, rect,
             {.id = "player", .spoken = ui.say("player.change", {{"name", name_of(ui, player)}})})) {
    Link players;
    kPlayers.write(players, true);
    ui.navigate(players);
  }
  draw_player(ui, rect.cut_left(rect.h).centre(), rect.h * 0.36f, player);
  if (rect.w > 0) label(ui, rect, button_text(ui, player), kStrong, ui.theme.ink, kLeft);
}

void PlayersPage::read() {
  players_ = Players(storage_.store()).all();
  if (std::ranges::find(players_, storage_.player().id, &Player::id) == players_.end())
    players_.insert(players_.begin(), storage_.player());
  if (one_line(typed_name_) != storage_.player().name) typed_name_ = storage_.player().name;
}

void PlayersPage::choose(Ui& ui, const Player& player) {
  Players(storage_.store()).choose(player);
  storage_.belong_to(player);
  ui.navigate({});
  ui.focus("player");
}

// Under the pebbles, and behind a button once there is a name, so that the next child does not type over it.
void PlayersPage::show_name(Ui& ui, Rect row) {
  constexpr float kWidestBox = 420;
  const std::string caption = ui.say("player.name", {{"colour", pebble_name(ui, storage_.player())}});
  const std::string done = ui.say("player.done");
  const Rect caption_place = row.cut_top(kCaption.line_height(), 4);
  const Rect done_place = row.cut_right(button_width(ui, done) + 2 * kPadding, kSmallGap);
  draw_player(ui, row.cut_left(row.h, kSmallGap).centre(), kTouchSize / 2, storage_.player());
  row.w = std::min(row.w, kWidestBox);
  is_naming_ = is_naming_ || storage_.player().name.empty();
  if (!is_naming_) {
    const std::string words = ui.say("player.rename");
    is_naming_ = button(ui, row.cut_left(std::min(button_width(ui, words), row.w)), {"player/rename", words});
    if (is_naming_) ui.focus("player/name");
  } else {
    label(ui, caption_place, caption, kCaption, ui.theme.muted, kLeft);
    if (const std::string* typed = text_field(ui, row, "player/name", caption, typed_name_, Entry::line))
      rename(*typed);
  }
  const bool has_entered = ui.focused() == "player/name" && ui.input.take_key("Enter");
  if (button(ui, done_place, {"player/done", done, Look::gold}) || has_entered ||
      ui.input.take_key("Escape")) {
    ui.navigate({});
    ui.focus("player");
  }
}

void PlayersPage::rename(std::string_view typed) {
  typed_name_ = first_letters(typed, kLongestName);
  Player renamed = storage_.player();
  renamed.name = one_line(typed_name_);
  Players(storage_.store()).choose(renamed);
  storage_.belong_to(renamed);
  read();
}

void PlayersPage::show(Ui& ui, Rect area) {
  const std::string title = ui.say("player.who");
  const Rect heading = area.cut_top(kTitle.line_height(), kSmallGap);
  label(ui, heading, title, kTitle, ui.theme.ink, kLeft);
  ui.describe("player/title", Role::heading, title, heading);
  const Rect name_place = area.cut_bottom(kCaption.line_height() + 4 + kButtonHeight, kGap);
  show_pebbles(ui, area, title);
  show_name(ui, name_place);
}

void PlayersPage::show_pebbles(Ui& ui, Rect area, std::string_view title) {
  constexpr float kBleed = 10;
  // A few players have room for larger pebbles.
  const float size = area.shorter() >= kCompact && count_of(players_) < 8 ? 1.5f : 1;
  const Point tile = kPlayerTile * size;
  const int columns = std::max(static_cast<int>(area.w / tile.x), 1);
  const int rows = count_of(players_) / columns + 1;
  Scroll scroll(ui, "players", title, area.inset(-kBleed));
  scroll.set_height(rows * (tile.y + kGap) - kGap + 2 * kBleed);
  const auto place = [&](int index) {
    const int row = index / columns;
    const Rect strip{area.x, scroll.top() + kBleed + row * (tile.y + kGap), area.w, tile.y};
    return strip.column(index % columns, columns, kGap);
  };
  const float radius = tile.y * 0.3f;

  const std::string fresh = ui.say("player.new");
  const auto [middle, is_new] =
      show_player_tile(ui, place(0), {"player/new", Role::button, fresh, place(0)}, fresh);
  ui.paint.disc(middle, radius * 0.85f, kGold);
  icon(ui, Icon::plus, middle, radius, kNavy);
  if (is_new) {
    // The one on show may not be stored yet, and the new one must not get her id or her colour.
    Players(storage_.store()).choose(storage_.player());
    choose(ui, Players(storage_.store()).newcomer());
  }
  for (int i = 0; i < count_of(players_); ++i) {
    const Player& player = players_[i];
    const std::string name = name_of(ui, player);
    const Node node{.id = "player/is/" + player.id,
                    .role = Role::toggle,
                    .label = player.name.empty() ? name : concat({name, ", ", pebble_name(ui, player)}),
                    .rect = place(i + 1),
                    .on = player.id == storage_.player().id};
    const auto [centre, is_tapped] = show_player_tile(ui, node.rect, node, name);
    draw_player(ui, centre, radius, player);
    if (is_tapped) choose(ui, player);
  }
}

}  // namespace kavics
