#pragma once

#include "games/queen/model/winning_map.h"
#include "games/queen/view/cursor.h"

namespace kavics::queen {

// The workshop's map, from single squares out to the whole. What is in view is found at once, and the rest
// by work().
class MakerMap {
 public:
  // What a finger or a key has just done to a square.
  struct Touched {
    std::optional<Square> picked;
    // One finger is being drawn over it.
    std::optional<Square> stroked;
  };

  MakerMap(const Movement& movement, Last last, int side);

  void follow(const Movement& movement, Last last, int side);
  bool is_busy() const { return !map_.is_done(); }
  void work();
  const WinningMap& whole() const;
  bool is_winning(Square square) const;

  // Without a piece, rocks are being painted.
  Touched show(Ui& ui, Rect area, std::optional<Square> piece);
  Rect window() const { return camera_.window(); }
  void show_all() { camera_.show_all(); }
  // Closes in on the corner for painting rocks, and comes back from there.
  void close_in();
  void draw_back();

 private:
  std::optional<Square> follow_fingers(Ui& ui, bool paints);
  void draw_squares(Ui& ui);
  void draw_things(Ui& ui, const Grid& grid, std::optional<Square> piece) const;

  mutable WinningMap map_;
  Camera camera_;
  Cursor cursor_;
  // Of the table that the shader has, and how many rows were in it.
  int revision_ = 0;
  int rows_sent_ = 0;
  double span_before_ = 0;
};

}  // namespace kavics::queen
