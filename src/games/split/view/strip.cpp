#include "games/split/view/strip.h"

#include "ui/widgets/pebble.h"

namespace kavics::splitting {
namespace {

// How many pebbles lie at the bottom of a mound.
int base_of(int count) {
  int base = 1;
  while (base * (base + 1) / 2 < count) ++base;
  return base;
}

}  // namespace

std::string parts_text(int heap, int part) { return concat({part, " + ", heap - part}); }

void draw_mounds(Ui& ui, Rect rect, int heap, int cut, Colour tint) {
  constexpr float kRise = 0.8f;
  const int whole = base_of(heap);
  const float pitch = std::min({rect.h / (whole * kRise + 0.2f), rect.w / (2 * whole), 110.f});
  int index = heap;
  for (const int side : {0, 1}) {
    int left = side == 0 ? cut : heap - cut;
    Point foot = (cut > 0 ? rect.column(side, 2, 0) : rect).at(0.5f, 1) - Point{0, pitch / 2};
    for (int across = base_of(left); left > 0; left -= across--, foot.y -= pitch * kRise) {
      const int count = std::min(across, left);
      // An unfinished row still rests in the hollows of the one below.
      const int skipped = (across - count) / 2;
      for (int i = skipped; i < skipped + count; ++i)
        pebble(ui, foot + Point{(i - (across - 1) / 2.f) * pitch, 0}, pitch * 0.53f, index++,
               side == 0 ? tint : Colour{});
    }
  }
}

Strip::Strip(Ui& ui, Rect rect, int size, float pitch)
    : ui_(ui),
      size_(size),
      rect_(Rect::around(rect.centre(), std::clamp(size * pitch, 1.f, std::max(rect.w, 1.f)), rect.h)) {}

Rect Strip::gap(int part) const { return {rect_.x + (part - 0.5f) * pitch(), rect_.y, pitch(), rect_.h}; }

int Strip::part_at(Point point) const {
  return std::clamp(static_cast<int>(std::lround((point.x - rect_.x) / pitch())), 1, std::max(size_ - 1, 1));
}

void Strip::draw(int cut, Colour tint) const {
  constexpr float kSmallestPebble = 7;
  // As many to a column as make the pebbles largest. Past kSmallestPebble, one stands for several.
  int down = 1;
  while (!is_coarse() && (down + 1) * (down + 1) * pitch() <= rect_.h) ++down;
  const float cell = std::max(down * pitch(), kSmallestPebble);
  const int columns = std::min((size_ + down - 1) / down, static_cast<int>(rect_.w / cell + 1));
  const int rows = std::min(down, std::max(static_cast<int>(rect_.h / cell), 1));
  const int drawn = std::min(size_, columns * rows);
  const float radius = std::min(cell, rect_.h) * 0.45f;
  for (int i = 0; i < drawn; ++i) {
    const int column = i / rows;
    const bool is_left = (i + 0.5f) * size_ / drawn < cut;
    const float apart = cut == 0 ? 0 : is_left ? -3 : 3;
    const Point at{rect_.x + (column + 0.5f) * rect_.w / columns + apart,
                   rect_.centre().y + (i % rows - (rows - 1) / 2.f) * cell};
    pebble(ui_, at, radius, i + size_, is_left ? tint : Colour{});
  }
}

void Strip::notch(int part, Colour colour) const {
  const float near = std::min(pitch(), rect_.h) * 0.36f;
  const float far = std::min(near + pitch() * 0.3f, rect_.h / 2 - 1);
  for (const float side : {-1.f, 1.f}) {
    ui_.paint.line(gap(part).centre() + Point{0, side * near}, gap(part).centre() + Point{0, side * far},
                   colour, 2);
  }
}

void Strip::knife(int part, Colour colour) const {
  ui_.paint.dashes(gap(part).at(0.5f, 0), gap(part).at(0.5f, 1), colour, 3);
}

}  // namespace kavics::splitting
