#pragma once

#include "core/random.h"
#include "games/dobble/model/shape.h"

namespace kavics::dobble {

// Lengths are radii of the card, from its centre. A hexagon or a square is two radii across its flat sides.
inline constexpr float kMillimetre = 2 / 85.f;

enum class Cut : uint8_t { round, hexagon, square };
inline constexpr std::string_view kCutWords[] = {"round", "hexagon", "square"};
// Clockwise; none for a round card.
std::vector<Point> corners_of(Cut cut);
float area_of(Cut cut);

struct Style {
  Cut cut = Cut::round;
  bool airy = false;
};

// Where a symbol lies on a card.
struct Placement {
  const Shape* shape = nullptr;
  Point at;          // the centre of its ink
  Point axis{1, 0};  // where its x axis points
  float scale = 0;   // the length of one cell

  Point to_card(Point cell) const;
  Point to_cell(Point point) const;
  float distance(Point point) const { return shape->distance(to_cell(point)) * scale; }
  float size() const { return shape->diameter * scale; }
  float angle() const { return std::atan2(axis.y, axis.x); }
  // The square that its picture is drawn in.
  Point centre() const { return to_card(shape->middle); }
  float side() const { return Shape::kMask * scale; }
};
using Layout = std::vector<Placement>;

float ink_share(const Layout& layout, Cut cut);

// Lays out one card, a short step at a time. Symbols grow while their outlines push and turn one another;
// then some are swapped or spun, and a change is kept if it leaves more ink on the card.
class Packer {
 public:
  // The shapes must outlive the layout. `ranks` is a row of size_ranks().
  Packer(const std::vector<const Shape*>& shapes, const std::vector<int>& ranks, Style style, Random random);

  // Returns whether the layout is finished.
  bool step();
  const Layout& layout() const { return finished_; }

 private:
  void scatter();
  void disturb();
  void relax(int rounds, float growth, bool exact);
  void grow(float growth);
  void try_once();
  void untangle();
  void loosen();

  std::vector<float> shares_;  // the sizes aimed at, from 1 to 2
  Style style_;
  std::vector<Point> walls_;
  Random random_;
  Layout trial_;
  Layout best_;
  Layout finished_;
  float best_score_ = 0;
  int attempts_ = 0;
  int steps_ = 0;
};

}  // namespace kavics::dobble
