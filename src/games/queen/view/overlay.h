#pragma once

#include "duel/board.h"
#include "games/queen/view/grid.h"

namespace kavics::queen {

// A square as one of a duel's places.
inline int place_number(Square square) { return square.x * kLargestSide + square.y; }
inline Square position_on(int place) { return {place / kLargestSide, place % kLargestSide}; }

// What lies on the squares, under the queen: stars, their lines, the trail of the game, and clues.
struct Overlay {
  // Lines and stars, which go under the dots of her reach.
  void draw_places() const;
  // Crosses and arrows, which go over them.
  void draw_advice() const;
  // As far as `queen`, the place where she is drawn.
  void draw_trail(Point queen) const;
  // The ring that she wears on a winning square that is on show, and at the end of a game.
  void draw_halo(Point queen) const;
  // Her own lines, as far as she can go.
  void draw_reach() const;

  Ui& ui;
  const Grid& grid;
  const DuelScene& scene;
  const Match<QueenRules>& match;
  // Squares along a side of the board.
  int side;

 private:
  const Movement& movement() const { return match.rules().movement; }
  bool is_marking() const { return scene.mode == Mode::marking; }
  float stroke(float share) const { return std::clamp(grid.cell() * share, 1.5f, 110 * share); }
  // Every winning square that has a star.
  Marks starred() const;
  // The last square that a step leads to, towards the corner if `way` is -1 and away from it if 1.
  Square end_of(Square from, PieceStep step, int way) const;
  // Near the edge of `to`, on the way from `from`.
  Point short_of(Square from, Square to) const;
  // Whether a place is neither above the queen nor to her right.
  bool is_ahead(int place) const;
  void draw_free_squares(const Marks& stars) const;
  // Through every square from which one move leads to it.
  void draw_lines(Square square) const;
};

}  // namespace kavics::queen
