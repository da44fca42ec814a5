#include "core/geometry.h"

namespace kavics {

Point polar(float angle, float radius) { return {std::cos(angle) * radius, std::sin(angle) * radius}; }

Point rotated(Point p, float angle) {
  const Point axis = polar(angle, 1);
  return {p.x * axis.x - p.y * axis.y, p.x * axis.y + p.y * axis.x};
}

Rect Rect::around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

Point Rect::at(float across, float down) const { return {x + w * across, y + h * down}; }

bool Rect::contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

Rect Rect::inset(float sides, float ends) const {
  return around(centre(), std::max(w - 2 * sides, 0.f), std::max(h - 2 * ends, 0.f));
}

Rect Rect::moved(Point by) const { return {x + by.x, y + by.y, w, h}; }

Rect Rect::clipped(Rect to) const {
  const float left = std::max(x, to.x);
  const float top = std::max(y, to.y);
  return {left, top, std::max(std::min(right(), to.right()) - left, 0.f),
          std::max(std::min(bottom(), to.bottom()) - top, 0.f)};
}

Rect Rect::square() const { return around(centre(), shorter() / 2); }

Rect Rect::column(int index, int count, float gap) const {
  const float pitch = (w + gap) / count;
  return {x + pitch * index, y, pitch - gap, h};
}

Rect Rect::row(int index, int count, float gap) const {
  const float pitch = (h + gap) / count;
  return {x, y + pitch * index, w, pitch - gap};
}

Rect Rect::cut_top(float size, float gap) {
  const Rect strip{x, y, w, size};
  y += size + gap;
  h = std::max(h - size - gap, 0.f);
  return strip;
}

Rect Rect::cut_bottom(float size, float gap) {
  const Rect strip{x, bottom() - size, w, size};
  h = std::max(h - size - gap, 0.f);
  return strip;
}

Rect Rect::cut_left(float size, float gap) {
  const Rect strip{x, y, size, h};
  x += size + gap;
  w = std::max(w - size - gap, 0.f);
  return strip;
}

Rect Rect::cut_right(float size, float gap) {
  const Rect strip{right() - size, y, size, h};
  w = std::max(w - size - gap, 0.f);
  return strip;
}

}  // namespace kavics
