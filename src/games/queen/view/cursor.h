#pragma once

#include "games/queen/view/grid.h"

namespace kavics::queen {

// The keyboard's place on a board. Its square always has a node, which holds the page's focus.
class Cursor {
 public:
  Square at() const { return at_; }
  void put(Ui& ui, std::string_view board, Square square);
  // Arrows move it a square, and Page Down and Page Up along the diagonal, as far as `limit`.
  // Returns whether it moved.
  bool steer(Ui& ui, std::string_view board, Square limit);

  // All of a figure's board: returns the square that a tap or Enter has just picked.
  std::optional<Square> pick(Ui& ui, const Grid& grid, std::string_view board, std::string_view label,
                             int side, bool zoomable = false);

  static std::string id_of(Square square) { return concat({"queen/", QueenRules::write(square)}); }

 private:
  Square at_;
};

}  // namespace kavics::queen
