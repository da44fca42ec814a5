#pragma once

#include "core/key.h"
#include "games/triangle/view/figure.h"

namespace kavics::triangle {

// Takes an arrow key, as a step of 1 on screen.
Point arrow_step(Ui& ui);

inline constexpr Key kSides = Key::text("sides", Key::Role::start);

// The link's `sides`, or `fallback` without them.
Sides sides_from(Fields& fields, const Sides& fallback);

// The sheet while it can be changed: by its corners, or by typing its sides.
class Drawing {
 public:
  explicit Drawing(const Sides& sides) { set(sides); }

  // The last sides that made a triangle.
  const Sides& sides() const { return sides_; }
  void set(const Sides& sides);
  // Whether the fields hold something that makes no triangle.
  bool is_refused() const { return is_refused_; }

  // Three fields in a row. Why they make no triangle is shown under it, over whatever is there.
  void show_fields(Ui& ui, Rect row);
  void show_refusal(Ui& ui, Rect row) const;
  // Both return where the corners are now, with room in `area` for labels. Only the first lets fingers and
  // keys move them.
  Corners follow(Ui& ui, Rect area);
  Corners place(Ui& ui, Rect area) const;
  // Whether the shortest side lies on the right.
  bool is_blunt_on_right() const;
  // Without these the corners stay where they are.
  void show_handles(Ui& ui, const Corners& corners) const;

 private:
  Result<Sides> read_typed(const Catalogue& strings) const;
  void reshape(const Corners& corners);
  Corners at_rest(Rect area) const;

  Sides sides_{};
  Corners shape_;  // at any scale, turned as it was left
  std::array<std::optional<std::string>, 3> typed_;
  bool is_refused_ = false;
};

// Squares of a sixteenth of the sheet, which show that its area stays 1 when the view has to shrink.
void draw_graph_paper(Ui& ui, Rect area, const Corners& corners);

}  // namespace kavics::triangle
