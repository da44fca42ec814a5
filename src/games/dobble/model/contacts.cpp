// The hot loops of the layout. They spell their arithmetic out, since a build for size does not inline.
#include "games/dobble/model/contacts.h"

#include "core/strings.h"

namespace kavics::dobble {
namespace {

// More than is promised, for the tolerance and for the spread of ink.
constexpr float kSymbolGap = 1.3f * kMillimetre;
constexpr float kInnerRadius = 1 - 3.7f * kMillimetre;
// How readily a symbol turns and shrinks, beside moving.
constexpr float kTurning = 3;
constexpr float kShrinking = 0.12f;
// Pushing too far gets a crowd moving sooner.
constexpr float kOvershoot = 1.5f;

// How a symbol gives way to a push at one point of its outline.
class Lever {
 public:
  Lever(Placement& symbol, Point point, Point direction) : symbol_(symbol), direction_(direction) {
    const float x = point.x - symbol.at.x;
    const float y = point.y - symbol.at.y;
    const float reach = symbol.shape->reach * symbol.scale;
    const float across = x * direction.y - y * direction.x;
    const float inwards = -x * direction.x - y * direction.y;
    turn_ = kTurning * across / (reach * reach);
    shrink_ = inwards > 0 ? kShrinking * inwards / (reach * reach) : 0;
    give_ = 1 + turn_ * across + shrink_ * inwards;
  }

  float give() const { return give_; }

  void push(float force) {
    symbol_.at.x += direction_.x * force;
    symbol_.at.y += direction_.y * force;
    const float x = symbol_.axis.x - symbol_.axis.y * turn_ * force;
    const float y = symbol_.axis.y + symbol_.axis.x * turn_ * force;
    const float norm = std::sqrt(x * x + y * y);
    symbol_.axis = {x / norm, y / norm};
    symbol_.scale /= 1 + shrink_ * force;
  }

 private:
  Placement& symbol_;
  Point direction_;
  float turn_;
  float shrink_;
  float give_;
};

// A thin stroke may lie half a cell beyond its outline.
float gap_between(const Placement& a, const Placement& b) { return kSymbolGap + (a.scale + b.scale) / 2; }

const Point* outline_end(const Shape& shape, bool exact) {
  const int count = count_of(shape.outline);
  return shape.outline.data() + (exact || count < Shape::kRough ? count : Shape::kRough);
}

// Finds the point of `a` that is deepest in the field of `b`, and pushes both there.
float push_pair(Placement& a, Placement& b, bool exact) {
  const Shape& shape = *b.shape;
  const float ratio = a.scale / b.scale;
  const float cos = (a.axis.x * b.axis.x + a.axis.y * b.axis.y) * ratio;
  const float sin = (a.axis.y * b.axis.x - a.axis.x * b.axis.y) * ratio;
  const Point origin = b.to_cell(a.at);
  const float left = origin.x + shape.pivot.x + 0.5f;
  const float top = origin.y + shape.pivot.y + 0.5f;
  const float* field = shape.field.data();

  const float wanted = std::min(gap_between(a, b) / b.scale, Shape::kBorder - 1.f);
  float least = wanted;
  Point deepest;
  for (const Point *point = a.shape->outline.data(), *end = outline_end(*a.shape, exact); point < end;
       ++point) {
    const float x = point->x * cos - point->y * sin;
    const float y = point->x * sin + point->y * cos;
    if (x + left < 0 || y + top < 0 || x + left >= Shape::kField || y + top >= Shape::kField) continue;
    if (field[static_cast<int>(y + top) * Shape::kField + static_cast<int>(x + left)] > least + 0.75f)
      continue;
    const Point cell{x + origin.x, y + origin.y};
    const float distance = shape.distance(cell);
    if (distance >= least) continue;
    least = distance;
    deepest = cell;
  }
  if (least >= wanted) return 0;

  const float slope_x = shape.distance({deepest.x + 1, deepest.y}) - least + 1e-4f;
  const float slope_y = shape.distance({deepest.x, deepest.y + 1}) - least;
  const float slope = std::sqrt(slope_x * slope_x + slope_y * slope_y) + 1e-9f;
  const Point away{(slope_x * b.axis.x - slope_y * b.axis.y) / slope,
                   (slope_x * b.axis.y + slope_y * b.axis.x) / slope};
  const Point point = b.to_card(deepest);
  Lever pushed(a, point, away);
  Lever pushing(b, point, {-away.x, -away.y});
  const float depth = (wanted - least) * b.scale;
  const float force = kOvershoot * depth / (pushed.give() + pushing.give());
  pushed.push(force);
  pushing.push(force);
  return depth;
}

// From one straight side, or with none from the circle.
float push_in(Placement& symbol, const Point* wall, bool exact) {
  const float room = kInnerRadius - symbol.shape->reach * symbol.scale;
  if ((wall ? dot(symbol.at, *wall) : length(symbol.at)) < room) return 0;
  const float cos = symbol.axis.x * symbol.scale;
  const float sin = symbol.axis.y * symbol.scale;
  float most = -1;
  Point furthest;
  const Shape& shape = *symbol.shape;
  for (const Point *point = shape.outline.data(), *end = outline_end(shape, exact); point < end; ++point) {
    const float x = symbol.at.x + point->x * cos - point->y * sin;
    const float y = symbol.at.y + point->x * sin + point->y * cos;
    const float out = wall ? x * wall->x + y * wall->y : x * x + y * y;
    if (out <= most) continue;
    most = out;
    furthest = {x, y};
  }
  if (!wall) most = std::sqrt(most);
  if (most <= kInnerRadius) return 0;
  Lever lever(symbol, furthest, wall ? *wall * -1 : furthest / -most);
  lever.push(kOvershoot * (most - kInnerRadius) / lever.give());
  return most - kInnerRadius;
}

}  // namespace

std::vector<Point> walls_of(Cut cut) {
  const int sides = cut == Cut::hexagon ? 6 : cut == Cut::square ? 4 : 0;
  std::vector<Point> walls;
  for (int side = 0; side < sides; ++side) walls.push_back(polar(kPi / 2 + side * kFullTurn / sides, 1));
  return walls;
}

float push_apart(Layout& layout, const std::vector<Point>& walls, bool exact) {
  float worst = 0;
  for (Placement& a : layout) {
    for (Placement& b : layout) {
      const float x = a.at.x - b.at.x;
      const float y = a.at.y - b.at.y;
      const float near = a.shape->reach * a.scale + b.shape->reach * b.scale + gap_between(a, b);
      if (&a != &b && x * x + y * y < near * near) worst = std::max(worst, push_pair(a, b, exact));
    }
    if (walls.empty()) worst = std::max(worst, push_in(a, nullptr, exact));
    for (const Point& wall : walls) worst = std::max(worst, push_in(a, &wall, exact));
  }
  return worst;
}

}  // namespace kavics::dobble
