#pragma once

#include "games/queen/model/rules.h"
#include "ui/widgets/camera.h"

namespace kavics::queen {

// Under this size a finger covers several squares.
constexpr float kLeastSquare = 20;

std::string square_name(const Catalogue& strings, int64_t x, int64_t y);
inline std::string square_name(const Catalogue& strings, Square square) {
  return square_name(strings, square.x, square.y);
}
inline Point place_of(Square square) { return {static_cast<float>(square.x), static_cast<float>(square.y)}; }
// All of a board with that many along a side, row by row from the corner.
std::vector<Square> squares_of(int side);

// The largest square in `area` that leaves room for the numbers along its left and bottom.
Rect board_window(Rect area, float number_width = 26);

// A boulder that fills most of a square. `variety` picks which way it faces.
void draw_rock(Painter& paint, Rect square, int variety);

// Draws the board and what stands on it, as a camera sees it. A place is a square's coordinates, which
// need not be whole while something slides.
class Grid {
 public:
  Grid(Ui& ui, const Camera& camera) : ui_(ui), camera_(camera) {}

  Rect window() const { return camera_.window(); }
  float cell() const { return camera_.scale(); }
  Point centre(Point place) const { return camera_.to_screen(place.x + 0.5, place.y + 0.5); }
  Point centre(Square square) const { return centre(place_of(square)); }
  Rect rect(Square square) const { return Rect::around(centre(square), cell() / 2); }
  bool is_in_view(Square square) const { return camera_.window().contains(centre(square)); }
  // Wholly or in part.
  std::vector<Square> in_view() const;
  Point place_at(Point screen) const;
  Square square_at(Point screen) const;

  // The bare chequer.
  void chequer() const;
  // With the corner's goal, as the standard rule has it.
  void squares() const;
  // With the rocks, and a goal on every square that has no move.
  void ground(const Movement& movement, Last last) const;
  // `marked` gets its numbers picked out.
  void numbers(std::optional<Square> marked = std::nullopt) const;
  // A dot on every square that a queen on `from` can move to.
  void reach(Square from, Colour colour, const Movement& movement = Movement()) const;
  void winning_star(Square square, float scale = 1) const;
  void queen(Point place, float scale = 1, const Movement& movement = Movement()) const;
  float queen_radius() const { return std::max(cell() * 0.41f, std::clamp(cell() * 0.56f, 11.f, 18.f)); }

 private:
  void corner(Last last) const;

  Ui& ui_;
  const Camera& camera_;
};

}  // namespace kavics::queen
