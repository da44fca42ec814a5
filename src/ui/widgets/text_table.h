#pragma once

#include "ui/ui.h"

namespace kavics {

// A few rows of numbers or formulas, as large as the room allows. With one column it is a piece of working.
struct TextTable {
  using Row = std::vector<std::string>;

  std::string id;
  Row header;  // may be empty
  std::vector<Row> rows;
  int marked = -1;  // the row to look at
};

void text_table(Ui& ui, Rect area, const TextTable& spec);

}  // namespace kavics
