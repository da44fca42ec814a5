#include "games/dobble/model/shape.h"

#include "core/strings.h"

namespace kavics::dobble {
namespace {

constexpr int kSide = Shape::kField;
constexpr int kCells = kSide * kSide;
constexpr float kFaintest = 0.04f;
constexpr float kFar = 1e9f;

Point place_at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
Point place_of(int cell) { return place_at(cell % kSide, cell / kSide); }

std::vector<float> padded(std::string_view mask) {
  constexpr int kMask = Shape::kMask;
  const auto is_ink = [](char byte) { return static_cast<uint8_t>(byte) > 255 * kFaintest; };
  const bool is_usable = mask.size() == kMask * kMask && std::any_of(mask.begin(), mask.end(), is_ink);
  std::vector<float> cover(kCells);
  for (int y = 0; y < kMask; ++y) {
    for (int x = 0; x < kMask; ++x) {
      cover[(y + Shape::kBorder) * kSide + x + Shape::kBorder] =
          is_usable ? static_cast<uint8_t>(mask[y * kMask + x]) / 255.f
                    : unit_clamp(kMask / 2.f - length(place_at(x, y) - Point{kMask - 1, kMask - 1} / 2));
    }
  }
  return cover;
}

// The blank cells that can be reached from the border.
std::vector<int> outside_of(const std::vector<float>& cover) {
  std::vector<int> outside(kCells);
  std::vector<int> waiting(kCells);
  int count = 1;
  outside[0] = 1;
  while (count > 0) {
    const int cell = waiting[--count];
    for (const int next : {cell - 1, cell + 1, cell - kSide, cell + kSide}) {
      if (next < 0 || next >= kCells || outside[next] || cover[next] > kFaintest) continue;
      outside[next] = 1;
      waiting[count++] = next;
    }
  }
  return outside;
}

// How much of an edge cell is covered tells how far into it the ink reaches.
Point edge_point(const std::vector<float>& cover, int cell) {
  const Point outwards{cover[cell - 1] - cover[cell + 1], cover[cell - kSide] - cover[cell + kSide]};
  return place_of(cell) + outwards * ((cover[cell] - 0.5f) / std::max(length(outwards), 0.5f));
}

// Two sweeps in which each cell adopts a neighbour's nearest outline point if it is nearer than its own.
void spread(std::vector<Point>& nearest, std::vector<float>& squares) {
  Point* points = nearest.data();
  float* best = squares.data();
  for (const int step : {1, -1}) {
    const int behind[] = {step, step * (kSide - 1), step * kSide, step * (kSide + 1)};
    for (int cell = step > 0 ? kSide + 1 : kCells - kSide - 2; cell >= 0 && cell < kCells; cell += step) {
      const int row = cell / kSide;
      for (const int back : behind) {
        const float dx = points[cell - back].x - (cell - row * kSide);
        const float dy = points[cell - back].y - row;
        if (dx * dx + dy * dy >= best[cell]) continue;
        best[cell] = dx * dx + dy * dy;
        points[cell] = points[cell - back];
      }
    }
  }
}

// Brings to the front, one by one, the point furthest from all before it.
void spread_to_front(std::vector<Point>& points) {
  std::vector<float> room(points.size(), kFar);
  for (int placed = 0; placed < std::min(Shape::kRough, count_of(points)); ++placed) {
    const Point last = placed > 0 ? points[placed - 1] : Point{};
    int furthest = placed;
    for (int i = placed; i < count_of(points); ++i) {
      room[i] = std::min(room[i], distance(points[i], last));
      if (room[i] > room[furthest]) furthest = i;
    }
    std::swap(points[placed], points[furthest]);
    std::swap(room[placed], room[furthest]);
  }
}

}  // namespace

Shape::Shape(std::string_view mask, float letter_share) : field(kCells, kFar), letter(letter_share * kMask) {
  const std::vector<float> cover = padded(mask);
  const std::vector<int> outside = outside_of(cover);
  std::vector<Point> nearest(kCells, {kFar, kFar});
  for (int cell = 0; cell < kCells; ++cell) {
    if (outside[cell]) continue;
    ink += cover[cell];
    pivot = pivot + place_of(cell) * cover[cell];
    if (!outside[cell - 1] && !outside[cell + 1] && !outside[cell - kSide] && !outside[cell + kSide])
      continue;
    outline.push_back(nearest[cell] = edge_point(cover, cell));
    field[cell] = dot(nearest[cell] - place_of(cell), nearest[cell] - place_of(cell));
  }
  pivot = pivot / ink;
  middle = Point{kSide - 1, kSide - 1} / 2 - pivot;

  spread(nearest, field);
  float deepest = kFar;
  for (int cell = 0; cell < kCells; ++cell) {
    const bool is_edge = field[cell] < 0.3f;
    const bool is_outside = outside[cell] || (is_edge && cover[cell] < 0.5f);
    field[cell] = std::sqrt(field[cell]) * (is_outside ? 1 : -1);
    if (outside[cell]) continue;
    // Of equally deep places, the one nearest the centre.
    const float depth = field[cell] + 0.2f * kavics::distance(place_of(cell), pivot);
    if (depth >= deepest) continue;
    deepest = depth;
    heart = place_of(cell) - pivot;
  }

  for (Point& point : outline) point = point - pivot;
  spread_to_front(outline);
  reach = length(outline[0]);
  diameter = 1;
  for (int i = 0; i < std::min(kRough, count_of(outline)); ++i) {
    for (int j = 0; j < i; ++j) diameter = std::max(diameter, kavics::distance(outline[i], outline[j]));
  }
}

float Shape::distance(Point point) const {
  const float x = point.x + pivot.x;
  const float y = point.y + pivot.y;
  if (!(x >= 0 && y >= 0 && x < kField - 1 && y < kField - 1)) {
    return std::max<float>(length(point) - reach, kBorder);
  }
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const float* cell = field.data() + row * kField + column;
  const float above = cell[0] + (cell[1] - cell[0]) * (x - column);
  const float below = cell[kField] + (cell[kField + 1] - cell[kField]) * (x - column);
  return above + (below - above) * (y - row);
}

}  // namespace kavics::dobble
