#include "games/coins/course/strip.h"

#include <algorithm>

#include "games/coins/view/glyphs.h"
#include "games/coins/view/table_view.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

constexpr float kLeastPitch = 8;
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
    ui.paint.text(whole.cut_top(kCaption.line_height()).centre(), caption, kCaption, kMist);
    const int rows = (count + across - 1) / across;
    rect = Rect::around(whole.centre(), across * pitch, rows * pitch);
  }

  Rect tile(int index) const {
    const int row = index / across;
    return Rect{rect.x + index % across * pitch, rect.y + row * pitch, pitch, pitch}.inset(pitch *
                                                                                           kTileMargin);
  }
};

void draw_slot(Ui& ui, Rect tile) {
  ui.paint.fill(tile, kWhite.faded(0.07f), tile.w * kTileRounding);
  ui.paint.stroke(tile, kWhite.faded(0.3f), tile.w * kTileRounding, 1.5f);
}

void show_patterns(Ui& ui, const Shelf& shelf, const Knowledge& knowledge, const Strip& strip) {
  std::vector<std::string> names;
  for (int i = 0; i < count_of(strip.patterns); ++i) {
    const bool is_possible = (knowledge.only(strip.patterns[i]) & strip.possible) != 0;
    draw_pattern(ui, shelf.tile(i), knowledge.table(), strip.patterns[i], is_possible);
    if (is_possible) names.push_back(pattern_name(ui, knowledge.table(), strip.patterns[i]));
  }
  if (strip.patterns.empty()) {
    draw_slot(ui, shelf.tile(0));
    ui.paint.text(shelf.tile(0).centre(), "?", shelf.pitch < kTinyCell ? kCaption : kTitle, kWhite);
    names.push_back(ui.say("coins.hidden"));
  }
  const std::string list = names.empty() ? ui.say("coins.nothing_possible") : join(names, "; ");
  ui.describe("coins/known", Role::status, concat({shelf.caption, ": ", list}), shelf.rect);
}

void show_flips(Ui& ui, const Shelf& shelf, const Table& table, const Strip& strip) {
  std::vector<std::string> names;
  for (int i = 0; i < shelf.count; ++i) {
    const Rect tile = shelf.tile(i);
    if (i < count_of(strip.flips)) {
      draw_flip(ui, tile, table, strip.flips[i]);
      names.push_back(corner_names(ui, table, strip.flips[i]));
    } else if (i == count_of(strip.flips) && strip.ticked != 0) {
      const Painter::Fade fade(ui.paint, 0.6f);
      draw_flip(ui, tile, table, strip.ticked);
    } else {
      draw_slot(ui, tile);
    }
    if (i + 1 == strip.lit) ui.paint.stroke(tile.inset(-2), kGold, tile.w * kTileRounding + 2, 4);
  }
  ui.describe("coins/planned", Role::status,
              concat({shelf.caption, ": ", names.empty() ? "0" : join(names, "; ")}), shelf.rect);
}

}  // namespace

void show_strip(Ui& ui, Rect rect, const Knowledge& knowledge, const Strip& strip) {
  Shelf patterns{strip.caption, std::max(count_of(strip.patterns), 1)};
  Shelf flips{ui.say("coins.task.flips"), std::max({strip.slots, count_of(strip.flips), 1})};
  const float height = rect.h - kCaption.line_height();
  const float gap = rect.w < kCompact ? kGap : 2 * kGap;
  float pitch = height;
  const auto width = [&] { return patterns.fit(ui, height, pitch) + gap + flips.fit(ui, height, pitch); };
  while (pitch > kLeastPitch && width() > rect.w) --pitch;

  rect = Rect::around(rect.centre(), width(), rect.h);
  patterns.place(ui, rect.cut_left(patterns.fit(ui, height, pitch), gap));
  flips.place(ui, rect);
  show_patterns(ui, patterns, knowledge, strip);
  show_flips(ui, flips, knowledge.table(), strip);
}

}  // namespace kavics::coins
