#pragma once

#include "ui/ui.h"

namespace kavics {

enum class Chip : uint8_t { faint, plain, gold, first, second };

// A number on a disc, or on a pill if it is long. Gold has a star and Second is a square, so that colour
// is not the only sign.
void chip(Ui& ui, Rect cell, int64_t number, Chip look);
float chip_height(Rect cell);

// Consecutive numbers in rows of ten, or of five or three where that makes them larger.
class NumberGrid {
 public:
  NumberGrid(Ui& ui, Rect rect, int first, int count);

  int across() const { return across_; }
  Rect cell(int number) const;
  void chip(int number, Chip look) const { kavics::chip(ui_, cell(number), number, look); }
  void ring(int number, Colour colour) const;
  // A toggle called <id>/<number>.
  Touch add(std::string_view id, int number, bool on) const;

 private:
  Ui& ui_;
  int first_;
  int across_ = 0;
  Rect first_cell_;
};

}  // namespace kavics
