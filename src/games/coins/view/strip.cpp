#include "games/coins/view/strip.h"

#include <algorithm>

#include "games/coins/view/glyphs.h"
#include "games/coins/view/table_view.h"

namespace kavics::coins {
namespace {

constexpr float kLeastPitch = 8;
// Of a longer game only the end is on show.
constexpr int kMostFlipsShown = 32;
// The share of its place that a tile leaves free on each side.
constexpr float kTileMargin = 0.05f;
constexpr float kTileRounding = 0.18f;

// A caption over rows of tiles.
struct Shelf {
  std::string caption;
  int count = 0;
  Rect rect;
  float pitch = 0;
  int across = 1;

  // Returns the width that it needs.
  float fit(const Ui& ui, float height, float new_pitch) {
    const int rows = std::max(static_cast<int>(height / new_pitch), 1);
    pitch = new_pitch;
    across = (count + rows - 1) / rows;
    return std::max(across * pitch, ui.paint.width(caption, kCaption));
  }

  void place(Ui& ui, Rect whole) {
    ui.paint.text(whole.cut_top(kCaption.line_height()).centre(), caption, kCaption, ui.theme.mist);
    const int rows = (count + across - 1) / across;
    rect = Rect::around(whole.centre(), across * pitch, rows * pitch);
  }

  Rect tile(int index) const {
    const int row = index / across;
    return Rect{rect.x + index % across * pitch, rect.y + row * pitch, pitch, pitch}.inset(pitch *
                                                                                           kTileMargin);
  }
};

void show_patterns(Ui& ui, const Shelf& shelf, const Table& table, const Strip& strip) {
  std::vector<std::string> names;
  for (int i = 0; i < count_of(strip.patterns); ++i) {
    const bool is_possible = !holds(strip.struck_out, strip.patterns[i]);
    draw_pattern(ui, shelf.tile(i), table, strip.patterns[i], is_possible);
    if (is_possible && (strip.target == strip.patterns[i] || strip.target == Strip::kEvery))
      point_at_tile(ui, shelf.tile(i));
    if (is_possible && !ui.only_animates()) names.push_back(pattern_name(ui, table, strip.patterns[i]));
  }
  if (strip.patterns.empty()) {
    draw_slot(ui, shelf.tile(0));
    ui.paint.text(shelf.tile(0).centre(), "?", shelf.pitch < kTinyCell ? kCaption : kTitle, ui.theme.chalk);
    names.push_back(ui.say("coins.hidden"));
  }
  const std::string list = names.empty() ? ui.say("coins.nothing_possible") : join(names, "; ");
  ui.describe("coins/known", Role::status, concat({shelf.caption, ": ", list}), shelf.rect);
}

void show_flips(Ui& ui, const Shelf& shelf, const Table& table, const Strip& strip) {
  std::vector<std::string> names;
  const int first = std::max({strip.slots, count_of(strip.flips), 1}) - shelf.count;
  if (first > 0) names.push_back(ui.say("coins.earlier_flips", {{"count", first}}));
  for (int i = first; i < first + shelf.count; ++i) {
    const Rect tile = shelf.tile(i - first);
    draw_place(ui, tile, table, i, strip.flips, {strip.ticked});
    if (i < count_of(strip.flips) && !ui.only_animates())
      names.push_back(corner_names(ui, table, strip.flips[i]));
    if (i + 1 == strip.lit) ui.paint.stroke(tile.inset(-2), kGold, tile.w * kTileRounding + 2, 4);
  }
  ui.describe("coins/planned", Role::status,
              concat({shelf.caption, ": ", names.empty() ? "0" : join(names, "; ")}), shelf.rect);
}

}  // namespace

void Strip::track(std::string_view name, const Knowledge& knowledge, Belief belief) {
  caption = name;
  patterns = knowledge.patterns();
  struck_out = knowledge.patterns_in(~belief);
}

void show_strip(Ui& ui, Rect& room, const Table& table, const Strip& strip) {
  Rect rect = room.cut_top(ui.on_paper ? kPrintedStrip : std::clamp(room.h * 0.17f, 56.f, 96.f), 4);
  Shelf patterns{strip.caption.empty() ? "" : ui.say(strip.caption), std::max(count_of(strip.patterns), 1)};
  Shelf flips{ui.say("coins.flips"), std::clamp(std::max(strip.slots, count_of(strip.flips)), 1,
                                                kMostFlipsShown * (ui.on_paper ? 2 : 1))};
  Shelf goal{ui.say("coins.setup.goal"), table.goal == Goal::same ? 2 : 1};
  const float height = rect.h - kCaption.line_height();
  const float gap = rect.w < kCompact ? kSmallGap : 2 * kGap;
  float pitch = height;
  const auto first_width = [&] { return strip.caption.empty() ? 0 : patterns.fit(ui, height, pitch) + gap; };
  const auto width = [&] {
    return first_width() + flips.fit(ui, height, pitch) + gap + goal.fit(ui, height, pitch);
  };
  while (pitch > kLeastPitch && width() > rect.w) --pitch;

  rect = Rect::around(rect.centre(), width(), rect.h);
  if (!strip.caption.empty()) {
    patterns.place(ui, rect.cut_left(first_width() - gap, gap));
    show_patterns(ui, patterns, table, strip);
  }
  goal.place(ui, rect.cut_right(goal.fit(ui, height, pitch), gap));
  flips.place(ui, rect);
  show_flips(ui, flips, table, strip);
  for (int i = 0; i < goal.count; ++i) draw_pattern(ui, goal.tile(i), table, i == 0 ? 0 : table.all());
}

}  // namespace kavics::coins
