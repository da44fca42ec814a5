#include "ui/widgets/pile.h"

#include "ui/widgets/pebble.h"

namespace kavics {
namespace {

constexpr float kLargestPitch = 76;

struct Rows {
  int across = 1;
  float pitch = 0;
  Point corner;  // bottom left

  Rect cell(int index) const {
    const int row = index / across;
    return {corner.x + index % across * pitch, corner.y - (row + 1) * pitch, pitch, pitch};
  }
};

// Rows of five, ten or twenty are easy to count.
Rows rows_for(int room, Rect rect) {
  Rows best;
  for (const int across : {5, 10, 20}) {
    const int down = (std::max(room, 1) + across - 1) / across;
    const float pitch = std::min({rect.w / across, rect.h / down, kLargestPitch});
    if (pitch > best.pitch) best = {across, pitch, rect.centre() + Point{-across * pitch, down * pitch} / 2};
  }
  return best;
}

}  // namespace

std::optional<int> pile(Ui& ui, Rect rect, const Pile& spec) {
  const Ui::Group group(ui, {.id = spec.id,
                             .role = spec.most > 0 ? Role::board : Role::image,
                             .label = spec.label,
                             .rect = rect,
                             .draggable = spec.most > 0});
  const Rows rows = rows_for(spec.room, rect);
  const auto drag = ui.input.drag(spec.id);
  const float shown = ui.motion.ease(spec.id, static_cast<float>(spec.count), kSlow);
  std::optional<int> picked;
  for (int index = 0; index < spec.room; ++index) {
    const Rect cell = rows.cell(index);
    const int depth = spec.count - index;
    const float presence = unit_clamp(shown - index);
    if (presence < 1) ui.paint.disc(cell.centre(), rows.pitch * 0.07f, ui.theme.line);
    if (presence > 0) {
      const bool lifted = depth <= spec.picked;
      const Point at = cell.centre() - Point{0, lifted && depth > 0 ? rows.pitch * 0.06f : 0};
      if (lifted && depth > 0)
        ui.paint.ring(at, rows.pitch * 0.46f, spec.tint, std::max(rows.pitch * 0.04f, 1.f));
      pebble(ui, at, rows.pitch * (lifted && depth > 0 ? 0.36f : 0.43f) * presence, index,
             lifted && depth > 0 ? spec.tint : Colour{});
    }
    if (depth < 1 || depth > spec.most) continue;
    const bool tapped = static_cast<bool>(ui.add({.id = concat({spec.id, "/", depth}),
                                                  .role = Role::toggle,
                                                  .label = ui.say("pile.pick", {{"count", depth}}),
                                                  .rect = cell,
                                                  .on = depth <= spec.picked,
                                                  .current = depth == std::max(spec.picked, 1)}));
    if (tapped) picked = depth == spec.picked ? 0 : depth;
    if (drag && cell.contains(drag->to) && depth != spec.picked) picked = depth;
  }
  if (picked) ui.again();
  return picked;
}

}  // namespace kavics
