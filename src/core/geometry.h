#pragma once

#include <algorithm>
#include <cmath>

namespace kavics {

inline constexpr float kPi = 3.14159265358979f;
inline constexpr float kFullTurn = 2 * kPi;

// On screen y grows downwards, so positive angles turn clockwise.
struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  Point operator/(float divisor) const { return {x / divisor, y / divisor}; }
  bool operator==(const Point&) const = default;
};

inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline float length(Point p) { return std::sqrt(dot(p, p)); }
inline float distance(Point a, Point b) { return length(a - b); }
inline float mix(float from, float to, float t) { return from + (to - from) * t; }
inline Point mix(Point from, Point to, float t) { return from + (to - from) * t; }
inline float unit_clamp(float value) { return std::clamp(value, 0.f, 1.f); }
Point polar(float angle, float radius);
Point rotated(Point p, float angle);

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Point centre, float width, float height);
  static Rect around(Point centre, float radius) { return around(centre, 2 * radius, 2 * radius); }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  float shorter() const { return std::min(w, h); }
  bool empty() const { return w <= 0 || h <= 0; }
  Point origin() const { return {x, y}; }
  Point centre() const { return at(0.5f, 0.5f); }
  Point at(float across, float down) const;
  bool contains(Point p) const;

  Rect inset(float margin) const { return inset(margin, margin); }
  Rect inset(float sides, float ends) const;
  Rect moved(Point by) const;
  Rect clipped(Rect to) const;
  // The largest centred square.
  Rect square() const;
  // One of `count` equal parts, with a gap between them.
  Rect column(int index, int count, float gap) const;
  Rect row(int index, int count, float gap) const;

  // Each returns a strip and keeps what is left after the gap.
  Rect cut_top(float size, float gap = 0);
  Rect cut_bottom(float size, float gap = 0);
  Rect cut_left(float size, float gap = 0);
  Rect cut_right(float size, float gap = 0);

  bool operator==(const Rect&) const = default;
};

}  // namespace kavics
