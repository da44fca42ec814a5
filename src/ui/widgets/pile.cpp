#include "ui/widgets/pile.h"

#include "ui/grab.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pebble.h"

namespace kavics {
namespace {

constexpr float kLargestPitch = 84;

struct Rows {
  int across = 1;
  float pitch = 0;
  Point corner;  // bottom left

  Rect cell(int index) const {
    const int row = index / across;
    return {corner.x + index % across * pitch, corner.y - (row + 1) * pitch, pitch, pitch};
  }
};

// Rows of five, ten or twenty are easy to count, and a small heap can stand three wide.
Rows rows_for(int room, Rect rect) {
  Rows best;
  for (const int across : {5, room <= 18 ? 3 : 5, 10, 20}) {
    const int down = (std::max(room, 1) + across - 1) / across;
    const float pitch = std::min({rect.w / across, rect.h / down, kLargestPitch});
    if (pitch > best.pitch) best = {across, pitch, rect.centre() + Point{-across * pitch, down * pitch} / 2};
  }
  return best;
}

// What would be left, in stones worth 1, 10, 100 and so on.
void draw_grouped(Ui& ui, Rect rect, const Pile& spec) {
  // The top row may hold ten, so that a round thousand is more than one lonely stone.
  const int places = count_of(concat({spec.count - 1}));
  const float name_width = 76;
  const float pitch = std::min({(rect.w - name_width) / 10, rect.h / places, kLargestPitch});
  const Rect block = Rect::around(rect.centre(), name_width + 10 * pitch, places * pitch);
  int worth = 1;
  for (int place = 0; place < places; ++place, worth *= 10) {
    Rect row = block.row(places - 1 - place, places, 0);
    label(ui, row.cut_left(name_width - 6, 6), concat({ui.catalogue.integer(worth), " ×"}), kCaption,
          ui.theme.muted, kRight);
    const int whole = (spec.count - spec.picked) / worth;
    const int stones = place == places - 1 ? whole : whole % 10;
    const float radius = pitch * (0.27f + 0.2f * place / (places - 1));
    for (int i = 0; i < 10; ++i) {
      const Point at = row.column(i, 10, 0).centre();
      i < stones ? pebble(ui, at, radius, place * 9 + i) : ui.paint.disc(at, pitch * 0.06f, ui.theme.line);
    }
  }
}

void draw_pebble(Ui& ui, Rect cell, int index, float presence, const Pile& spec) {
  const int depth = spec.count - index;
  if (presence < 1) ui.paint.disc(cell.centre(), cell.w * 0.07f, ui.theme.line);
  if (presence <= 0) return;
  if (depth >= 1 && depth <= spec.picked) {
    ui.paint.ring(cell.centre(), cell.w * 0.46f, spec.tint, std::max(cell.w * 0.04f, 1.f));
    pebble(ui, cell.centre(), cell.w * 0.36f * presence, index, spec.tint);
    return;
  }
  pebble(ui, cell.centre(), cell.w * 0.42f * presence, index);
}

}  // namespace

std::optional<int> pile(Ui& ui, Rect rect, const Pile& spec) {
  if (spec.count > kMostSinglePebbles) {
    ui.describe(spec.id, Role::image, spec.label, rect);
    draw_grouped(ui, rect, spec);
    return std::nullopt;
  }
  const Ui::Group group(ui, {.id = spec.id,
                             .role = spec.takes_taps ? Role::board : Role::image,
                             .label = spec.label,
                             .rect = rect,
                             .draggable = spec.takes_taps});
  const int room = std::min(spec.room, kMostSinglePebbles);
  const Rows rows = rows_for(room, rect);
  int picked = spec.picked;
  const auto drag = grab(ui, spec.id, picked);
  const float shown = ui.motion.ease(spec.id, static_cast<float>(spec.count), kSlow);
  for (int index = 0; index < room; ++index) {
    const Rect cell = rows.cell(index);
    draw_pebble(ui, cell, index, unit_clamp(shown - index), spec);
    const int depth = spec.count - index;
    if (depth < 1 || !spec.takes_taps) continue;
    if (ui.add({.id = concat({spec.id, "/", depth}),
                .role = Role::toggle,
                .label = ui.say("pile.pick", {{"count", depth}}),
                .rect = cell,
                .on = depth <= spec.picked,
                .current = depth == std::max(spec.picked, 1)})) {
      picked = depth == spec.picked ? 0 : depth;
    }
    if (drag && cell.contains(drag->to)) picked = depth;
  }
  if (picked == spec.picked) return std::nullopt;
  ui.again();
  return picked;
}

}  // namespace kavics
