#pragma once

#include "ui/ui.h"

namespace kavics {

// Numbers as rows of blocks of 1, 2, 4 and so on, a column for each size.
struct Columns {
  // What stands at the head of each row, and the number that its blocks make.
  struct Row {
    std::string name;
    int number = 0;
  };

  std::vector<Row> rows;
  // Whether a last row says which columns hold an even number of blocks.
  bool shows_balance = true;
  // At least as many columns as this number needs.
  int room = 4;
  // What stands over the rows' names, and at the head of the last row.
  std::string heading;
  std::string total;

  static Columns of(const std::vector<int>& heaps, bool shows_balance);
  void draw(Ui& ui, Rect area) const;
};

}  // namespace kavics
