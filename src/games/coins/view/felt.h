#pragma once

#include "games/coins/view/table_view.h"
#include "ui/widgets/button.h"

namespace kavics::coins {

// A table in a ring of dots, as large as fits `room`.
TableView place_table(Ui& ui, Rect room, const Table& table);

// The usual stage: the table over a row for buttons.
struct Felt {
  Rect controls;
  TableView view;
};
Felt lay_felt(Ui& ui, Rect stage, const Table& table);

// The one thing to do, in the middle of `row`.
bool gold_button(Ui& ui, Rect row, Button spec);
// Until some corners are chosen it only asks for them. `move` is the move that it makes, if any.
bool flip_button(Ui& ui, Rect row, Coins chosen, std::string_view move = "");

}  // namespace kavics::coins
