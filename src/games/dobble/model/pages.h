#pragma once

#include "games/dobble/model/recipe.h"

namespace kavics::dobble {

// Where cards lie on a sheet of paper, in millimetres from its top left. The block is centred, so a sheet
// turned over its long edge has each back behind its card.
struct Pages {
  explicit Pages(const Recipe& recipe);

  int per_sheet() const { return columns * rows; }
  int sheets_for(int cards) const { return (cards + per_sheet() - 1) / per_sheet(); }
  Point front(int card) const;
  Point back(int card) const { return {paper.x - front(card).x, front(card).y}; }

  Point paper;
  Point pitch;
  int columns;
  int rows;
};

}  // namespace kavics::dobble
