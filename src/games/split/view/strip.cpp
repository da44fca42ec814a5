#include "games/split/view/strip.h"

#include "ui/widgets/pebble.h"

namespace kavics::splitting {
namespace {

// A line is this many pebbles high, with its notches.
constexpr float kLineHeight = 1.35f;

}  // namespace

std::string parts_text(int heap, int part) { return concat({part, " + ", heap - part}); }

Strip::Strip(Ui& ui, Rect rect, int size, float pitch) : ui_(ui), size_(size), across_(size) {
  float best = std::clamp(size * pitch, 1.f, std::max(rect.w, 1.f)) / size;
  int lines = 1;
  // A wrapped line has a gap at its end too, which needs room.
  for (int tried = 2; best >= kCoarse && tried < size; ++tried) {
    const int across = (size + tried - 1) / tried;
    const float fitting = std::min({pitch, rect.w / (across + 1), rect.h / tried / kLineHeight});
    if (fitting < best * 1.15f) continue;
    best = fitting;
    lines = tried;
    across_ = across;
  }
  rect_ = Rect::around(rect.centre(), across_ * best, lines > 1 ? lines * best * kLineHeight : rect.h);
}

Rect Strip::gap(int part) const {
  const int line = (part - 1) / across_;
  const Rect row = rect_.row(line, lines(), 0);
  return {row.x + (part - line * across_ - 0.5f) * pitch(), row.y, pitch(), row.h};
}

int Strip::part_at(Point point) const {
  const int line = std::clamp(static_cast<int>((point.y - rect_.y) / rect_.h * lines()), 0, lines() - 1);
  const int along = std::clamp(static_cast<int>(std::lround((point.x - rect_.x) / pitch())), 0, across_);
  return std::clamp(line * across_ + along, 1, std::max(size_ - 1, 1));
}

void Strip::draw(int cut, Colour tint) const {
  if (lines() > 1) {
    for (int i = 0; i < size_; ++i) {
      const Point apart{cut == 0 ? 0 : i < cut ? -3.f : 3.f, 0};
      pebble(ui_, gap(i + 1).at(0, 0.5f) + apart, pitch() * 0.45f, i + size_, i < cut ? tint : Colour{});
    }
    return;
  }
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
  const float far = std::min(near + pitch() * (lines() > 1 ? 0.2f : 0.3f), rect_.h / 2 - 1);
  for (const float side : {-1.f, 1.f}) {
    ui_.paint.line(gap(part).centre() + Point{0, side * near}, gap(part).centre() + Point{0, side * far},
                   colour, 2);
  }
}

void Strip::knife(int part, Colour colour) const {
  ui_.paint.dashes(gap(part).at(0.5f, 0), gap(part).at(0.5f, 1), colour, 3);
}

}  // namespace kavics::splitting
